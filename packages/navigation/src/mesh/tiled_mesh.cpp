#include "mesh/tiled_mesh.hpp"

#include <tenon/text.hpp>

#include <DetourNavMeshBuilder.h>

#include <algorithm>
#include <ranges>

namespace tenon::navigation {
namespace {

std::uint16_t flag_of_area(std::uint8_t area) {
    return static_cast<std::uint16_t>(1U << area);
}

/// Finds the nearest point in space. Detour's own search prefers a polygon below the point to a nearer one
/// beside it.
class NearestPolygon final : public dtPolyQuery {
public:
    NearestPolygon(const dtNavMeshQuery& query, const Vec3& point) : query_(&query), point_(point) {}

    void process(const dtMeshTile* /*tile*/, dtPoly** /*polygons*/, dtPolyRef* references,
                 int count) override {
        for (const dtPolyRef reference : std::span{references, static_cast<std::size_t>(count)}) {
            MeshPoint candidate{reference};
            query_->closestPointOnPoly(reference, &point_.x, &candidate.position.x, nullptr);
            if (!nearest ||
                glm::distance(candidate.position, point_) < glm::distance(nearest->position, point_)) {
                nearest = candidate;
            }
        }
    }

    std::optional<MeshPoint> nearest;

private:
    const dtNavMeshQuery* query_;
    Vec3 point_;
};

}  // namespace

TiledMesh::TiledMesh(const NavAgentType& agent) : grid_{agent} {
    const dtNavMeshParams parameters{.orig = {},
                                     .tileWidth = grid_.width(),
                                     .tileHeight = grid_.width(),
                                     .maxTiles = TileGrid::most_tiles,
                                     .maxPolys = TileGrid::most_polygons};
    if (dtStatusFailed(mesh_.init(&parameters)) || dtStatusFailed(query_.init(&mesh_, most_search_nodes))) {
        throw std::bad_alloc{};
    }
}

void TiledMesh::set_tile(TileKey key, BakedTile tile) {
    if (!tile.polygons.empty()) {
        tiles_[key] = std::make_shared<const BakedTile>(std::move(tile));
    } else if (tiles_.erase(key) == 0) {
        return;
    }
    assemble(key);
}

void TiledMesh::assemble(TileKey key) {
    ++revision_;
    mesh_.removeTile(mesh_.getTileRefAt(key.x, key.z, 0), nullptr, nullptr);
    const auto found = tiles_.find(key);
    if (found == tiles_.end()) {
        return;
    }
    const BakedTile& tile = *found->second;
    const std::vector<std::uint16_t> flags{std::from_range, std::views::transform(tile.areas, flag_of_area)};
    std::vector<Vec3> ends;
    std::vector<std::uint8_t> areas;
    std::vector<std::uint8_t> directions;
    const std::span<const LinkSpan> links = links_.contains(key) ? links_[key] : std::span<const LinkSpan>{};
    for (const LinkSpan& link : std::views::take(links, TileGrid::most_polygons - std::ssize(tile.areas))) {
        ends.insert(ends.end(), {link.start, link.end});
        areas.push_back(link.area);
        directions.push_back(link.two_way ? DT_OFFMESH_CON_BIDIR : 0);
    }
    const std::vector<float> radii(areas.size(), grid_.agent.cell());
    const std::vector<std::uint16_t> link_flags{std::from_range, std::views::transform(areas, flag_of_area)};
    const std::vector<unsigned> indices{std::from_range,
                                        std::views::iota(0U, static_cast<unsigned>(areas.size()))};
    const Vec3 least = tile.corners.front();
    const Vec3 most = tile.corners.back();
    dtNavMeshCreateParams parameters{.verts = tile.vertices.data(),
                                     .vertCount = static_cast<int>(tile.vertices.size() / 3),
                                     .polys = tile.polygons.data(),
                                     .polyFlags = flags.data(),
                                     .polyAreas = tile.areas.data(),
                                     .polyCount = static_cast<int>(tile.areas.size()),
                                     .nvp = BakedTile::most_corners,
                                     .detailMeshes = tile.detail_meshes.data(),
                                     .detailVerts = &tile.detail_vertices.data()->x,
                                     .detailVertsCount = static_cast<int>(tile.detail_vertices.size()),
                                     .detailTris = tile.detail_triangles.data(),
                                     .detailTriCount = static_cast<int>(tile.detail_triangles.size() / 4),
                                     .offMeshConVerts = ends.empty() ? nullptr : &ends.front().x,
                                     .offMeshConRad = radii.data(),
                                     .offMeshConFlags = link_flags.data(),
                                     .offMeshConAreas = areas.data(),
                                     .offMeshConDir = directions.data(),
                                     .offMeshConUserID = indices.data(),
                                     .offMeshConCount = static_cast<int>(areas.size()),
                                     .tileX = key.x,
                                     .tileY = key.z,
                                     .bmin = {least.x, least.y, least.z},
                                     .bmax = {most.x, most.y, most.z},
                                     .walkableHeight = grid_.agent.height,
                                     .walkableRadius = grid_.agent.radius,
                                     // On a steep slope, the edges of two tiles differ by more than a step.
                                     .walkableClimb = grid_.agent.step_height + (2 * grid_.agent.cell()),
                                     .cs = grid_.agent.cell(),
                                     .ch = TileGrid::cell_height,
                                     .buildBvTree = true};
    unsigned char* data = nullptr;
    int size = 0;
    if (dtCreateNavMeshData(&parameters, &data, &size) &&
        dtStatusFailed(mesh_.addTile(data, size, DT_TILE_FREE_DATA, 0, nullptr))) {
        dtFree(data);
    }
}

std::vector<std::pair<Entity, std::string>> TiledMesh::set_links(std::span<const LinkSpan> links) {
    std::vector<std::pair<Entity, std::string>> problems;
    std::map<TileKey, std::vector<LinkSpan>> wanted;
    const dtQueryFilter anywhere;
    for (LinkSpan link : links) {
        const std::optional<MeshPoint> start = locate(link.start, anywhere);
        const std::optional<MeshPoint> end = locate(link.end, anywhere);
        if (!start || !end) {
            continue;  // The place may be too small for this agent type, or an obstacle may stand there.
        }
        link.start = nudged_inside(*start);
        link.end = nudged_inside(*end);
        if (flat_distance(link.start, link.end) > grid_.width()) {
            problems.emplace_back(link.entity,
                                  concat("the NavLink is left out, because its ends are more than ",
                                         static_cast<int>(grid_.width()),
                                         " m apart sideways; use several shorter ones"));
            continue;
        }
        for (const TileKey key : std::set{grid_.key_at(link.start), grid_.key_at(link.end)}) {
            wanted[key].push_back(link);
        }
    }
    std::set<TileKey> changed;
    for (const auto& [one, other] : {std::pair{&links_, &wanted}, std::pair{&wanted, &links_}}) {
        for (const auto& [key, own] : *one) {
            if (!other->contains(key) || other->at(key) != own) {
                changed.insert(key);
            }
        }
    }
    links_ = std::move(wanted);
    std::ranges::for_each(changed, [this](TileKey key) { assemble(key); });
    return problems;
}

const dtPoly& TiledMesh::polygon(dtPolyRef reference, const dtMeshTile** tile) const {
    const dtMeshTile* own = nullptr;
    const dtPoly* found = nullptr;
    mesh_.getTileAndPolyByRefUnsafe(reference, tile != nullptr ? tile : &own, &found);
    return *found;
}

const LinkSpan* TiledMesh::link_of(dtPolyRef polygon) const {
    const dtMeshTile* tile = nullptr;
    if (this->polygon(polygon, &tile).getType() != DT_POLYTYPE_OFFMESH_CONNECTION) {
        return nullptr;
    }
    return &links_.at({tile->header->x, tile->header->y})
                .at(mesh_.getOffMeshConnectionByRef(polygon)->userId);
}

std::optional<MeshPoint> TiledMesh::nearest(const Vec3& point, const Vec3& reach,
                                            const dtQueryFilter& filter) const {
    constexpr float farthest = 1e6F;  // Beyond that, the numbers of the tiles would overflow.
    NearestPolygon search{query_, point};
    if (glm::all(glm::lessThan(glm::abs(point), Vec3{farthest}))) {
        const Vec3 limited = glm::min(reach, 128 * grid_.width());
        query_.queryPolygons(&point.x, &limited.x, &filter, &search);
    }
    return search.nearest;
}

bool TiledMesh::counts_as_at(const Vec3& point, const Vec3& on_mesh) const {
    return flat_distance(point, on_mesh) <= 2 * grid_.agent.radius &&
           std::abs(point.y - on_mesh.y) <= grid_.agent.height;
}

std::optional<MeshPoint> TiledMesh::locate(const Vec3& point, const dtQueryFilter& filter) const {
    const std::optional<MeshPoint> found =
        nearest(point, {2 * grid_.agent.radius, grid_.agent.height, 2 * grid_.agent.radius}, filter);
    return found && counts_as_at(point, found->position) ? found : std::nullopt;
}

Vec3 TiledMesh::nudged_inside(const MeshPoint& point) const {
    const dtMeshTile* tile = nullptr;
    const dtPoly& own = polygon(point.polygon, &tile);
    Vec3 middle{0};
    for (const std::size_t vertex : std::span{own.verts}.first(own.vertCount)) {
        middle +=
            Vec3{tile->verts[3 * vertex], tile->verts[(3 * vertex) + 1], tile->verts[(3 * vertex) + 2]} /
            static_cast<float>(own.vertCount);
    }
    constexpr float nudge = 0.02F;
    return glm::mix(point.position, middle, nudge / std::max(glm::distance(point.position, middle), nudge));
}

}  // namespace tenon::navigation
