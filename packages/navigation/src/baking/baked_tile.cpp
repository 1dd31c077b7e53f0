#include "baking/baked_tile.hpp"

#include "baking/bytes.hpp"
#include "baking/span_marks.hpp"

#include <tenon/text.hpp>

#include <Recast.h>

#include <algorithm>
#include <ranges>

namespace tenon::navigation {
namespace {

constexpr float cell_height = TileGrid::cell_height;

int height_in_cells(float metres) {
    return static_cast<int>(std::ceil((metres / cell_height) - 1e-3F));
}

/// Calls `visit(a, b, c)` for each triangle that reaches into the box, as seen from above.
template <class Visit>
void visit_triangles(const Solid& solid, const Bounds& box, Visit visit) {
    for (std::size_t index = 0; index + 2 < solid.indices.size(); index += 3) {
        const Vec3& a = solid.vertices[solid.indices[index]];
        const Vec3& b = solid.vertices[solid.indices[index + 1]];
        const Vec3& c = solid.vertices[solid.indices[index + 2]];
        const Vec3 least = glm::min(a, glm::min(b, c));
        const Vec3 most = glm::max(a, glm::max(b, c));
        if (least.x <= box.max.x && most.x >= box.min.x && least.z <= box.max.z && most.z >= box.min.z) {
            visit(a, b, c);
        }
    }
}

class TileBaker {
public:
    explicit TileBaker(const TileInput& input)
        : input_(&input), agent_(input.grid.agent), border_(input.grid.border()),
          headroom_(height_in_cells(agent_.height)),
          // A slope is a flight of steps that are one cell wide.
          climb_(std::max(static_cast<int>((agent_.step_height / cell_height) + 1e-3F),
                          height_in_cells(agent_.cell() * std::tan(glm::radians(agent_.max_slope))))) {
        const float margin = static_cast<float>(border_) * agent_.cell();
        box_.min = (Vec3(input.key.x, 0, input.key.z) * input.grid.width()) - margin;
        box_.max = (Vec3(input.key.x + 1, 0, input.key.z + 1) * input.grid.width()) + margin;
        Bounds heights;
        for (const std::shared_ptr<const Solid>& solid : input.solids) {
            visit_triangles(*solid, box_, [&](const auto&... corners) { (heights.add(corners), ...); });
        }
        if (Bounds limits; input.is_limited) {
            for (const Volume& volume : input.volumes) {
                limits.add(volume.role == Volume::Role::limit ? volume.bounds() : Bounds{});
            }
            heights.min.y = std::max(heights.min.y, limits.min.y - agent_.height);
            heights.max.y = std::min(heights.max.y, limits.max.y + agent_.height);
        }
        // Recast rounds heights up. With the grid a little above whole multiples, a floor at such a height is
        // exact.
        box_.min.y = (std::floor(heights.min.y / cell_height) - 0.99F) * cell_height;
        box_.max.y = heights.max.y + cell_height;
    }

    [[nodiscard]] std::expected<BakedTile, std::string> bake() {
        if (!(box_.min.y < box_.max.y)) {
            return {};
        }
        if (box_.size().y > RC_SPAN_MAX_HEIGHT * cell_height) {
            return std::unexpected{"its colliders span more than 400 m in height; limit the NavSurface to a "
                                   "box, or leave out their layer"};
        }
        if (!voxelize() || !find_polygons()) {
            return std::unexpected{"Recast could not bake it; give the agent type another cell_size"};
        }
        if (polygons_.npolys > TileGrid::most_polygons) {
            return std::unexpected{concat("it has more than ", TileGrid::most_polygons,
                                          " polygons; give the agent type a smaller cell_size")};
        }
        return polygons_.npolys > 0 ? result() : BakedTile{};
    }

private:
    [[nodiscard]] bool voxelize() {
        const int side = TileGrid::cells + (2 * border_);
        rcHeightfield field;
        bool is_sound = rcCreateHeightfield(&context_, field, side, side, &box_.min.x, &box_.max.x,
                                            agent_.cell(), cell_height);
        const float least_upwards = std::cos(glm::radians(agent_.max_slope + 0.1F));
        for (const std::shared_ptr<const Solid>& solid : input_->solids) {
            visit_triangles(*solid, box_, [&](const Vec3& a, const Vec3& b, const Vec3& c) {
                const Vec3 normal = glm::cross(b - a, c - a);
                const bool is_ground = normal.y > least_upwards * glm::length(normal);
                is_sound = is_sound &&
                           rcRasterizeTriangle(&context_, &a.x, &b.x, &c.x,
                                               is_ground ? RC_WALKABLE_AREA : RC_NULL_AREA, field, climb_);
            });
        }
        if (!is_sound) {
            return false;
        }
        rcFilterLowHangingWalkableObstacles(&context_, climb_, field);
        // This filter compares a cell's two neighbours, which on stairs are two steps apart.
        rcFilterLedgeSpans(&context_, headroom_, 2 * climb_, field);
        rcFilterWalkableLowHeightSpans(&context_, headroom_, field);
        return rcBuildCompactHeightfield(&context_, headroom_, climb_, field, spans_);
    }

    [[nodiscard]] bool find_polygons() {
        SpanMarks marks{spans_};
        for (const std::shared_ptr<const Solid>& solid : input_->solids) {
            if (solid->is_closed && solid->bounds.size().y > agent_.height) {
                visit_triangles(*solid, box_, [&](const Vec3& a, const Vec3& b, const Vec3& c) {
                    marks.count_crossings(a, b, c);
                });
            }
        }
        marks.remove_unwalkable(*input_);
        if (!rcErodeWalkableArea(&context_, input_->grid.radius_in_cells(), spans_)) {
            return false;
        }
        marks.mark_areas(*input_);
        constexpr int least_island_cells = 9;
        constexpr int merged_region_cells = 400;
        constexpr float edge_error_cells = 1;
        rcContourSet contours;
        return rcBuildDistanceField(&context_, spans_) &&
               rcBuildRegions(&context_, spans_, border_, least_island_cells, merged_region_cells) &&
               rcBuildContours(&context_, spans_, edge_error_cells, TileGrid::cells / 2, contours) &&
               rcBuildPolyMesh(&context_, contours, BakedTile::most_corners, polygons_) &&
               rcBuildPolyMeshDetail(&context_, polygons_, spans_, 4 * agent_.cell(), 2 * cell_height,
                                     *details_);
    }

    [[nodiscard]] BakedTile result() const {
        const auto list = []<class T>(const T* first, int count) {
            return std::vector<T>{first, first + count};
        };
        BakedTile tile{.corners = {{polygons_.bmin[0], polygons_.bmin[1], polygons_.bmin[2]},
                                   {polygons_.bmax[0], polygons_.bmax[1], polygons_.bmax[2]}},
                       .vertices = list(polygons_.verts, 3 * polygons_.nverts),
                       .polygons = list(polygons_.polys, 2 * polygons_.nvp * polygons_.npolys),
                       .areas = list(polygons_.areas, polygons_.npolys),
                       .detail_meshes = list(details_->meshes, 4 * details_->nmeshes),
                       .detail_triangles = list(details_->tris, 4 * details_->ntris)};
        std::ranges::replace(tile.areas, RC_WALKABLE_AREA, 0);
        for (const auto point : std::views::chunk(list(details_->verts, 3 * details_->nverts), 3)) {
            tile.detail_vertices.emplace_back(point[0], point[1] - cell_height,
                                              point[2]);  // Recast raises them by a cell.
        }
        return tile;
    }

    const TileInput* input_;
    NavAgentType agent_;
    int border_;
    int headroom_;
    int climb_;
    Bounds box_;
    rcContext context_{false};
    rcCompactHeightfield spans_;
    rcPolyMesh polygons_;
    std::unique_ptr<rcPolyMeshDetail, decltype(&rcFreePolyMeshDetail)> details_{rcAllocPolyMeshDetail(),
                                                                                &rcFreePolyMeshDetail};
};

/// Returns whether `visit(list)` holds for each of the tile's lists.
bool for_all_lists(auto& tile, auto visit) {
    return visit(tile.corners) && visit(tile.vertices) && visit(tile.polygons) && visit(tile.areas) &&
           visit(tile.detail_meshes) && visit(tile.detail_vertices) && visit(tile.detail_triangles);
}

}  // namespace

std::string BakedTile::encode() const {
    std::string bytes;
    for_all_lists(*this, [&bytes](const auto& list) {
        append_list(bytes, list);
        return true;
    });
    return bytes;
}

std::optional<BakedTile> BakedTile::decode(std::string_view bytes) {
    BakedTile tile;
    return for_all_lists(tile, [&bytes](auto& list) { return take_list(bytes, list); })
               ? std::optional{std::move(tile)}
               : std::nullopt;
}

std::expected<BakedTile, std::string> bake_tile(const TileInput& input) {
    return TileBaker{input}.bake();
}

}  // namespace tenon::navigation
