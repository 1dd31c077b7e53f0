#include "mesh/mesh_queries.hpp"

#include "mesh/route_search.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace tenon::navigation {
namespace {

/// The most polygons along one ray.
constexpr int most_crossed = 512;

struct RayPath {
    std::vector<dtPolyRef> polygons;
    float share = 0;  // Above 1 if nothing was hit.
    Vec3 normal{0};
};

RayPath walk_ray(const TiledMesh& mesh, const dtQueryFilter& filter, const MeshPoint& start, const Vec3& to) {
    std::array<dtPolyRef, most_crossed>
        crossed;  // NOLINT(cppcoreguidelines-pro-type-member-init): Detour fills it
    RayPath ray;
    int count = 0;
    mesh.query().raycast(start.polygon, &start.position.x, &to.x, &filter, &ray.share, &ray.normal.x,
                         crossed.data(), &count, most_crossed);
    ray.polygons.assign(crossed.begin(), crossed.begin() + count);
    return ray;
}

std::vector<MeshPoint> corners_along(const TiledMesh& mesh, std::span<const dtPolyRef> polygons,
                                     const Vec3& from, const Vec3& to) {
    std::vector<Vec3> positions((2 * polygons.size()) + 2);
    std::vector<dtPolyRef> entered(positions.size());
    int count = 0;
    mesh.query().findStraightPath(&from.x, &to.x, polygons.data(), static_cast<int>(polygons.size()),
                                  &positions.front().x, nullptr, entered.data(), &count,
                                  static_cast<int>(positions.size()));
    std::vector<MeshPoint> corners;
    for (const auto& [polygon, position] : std::views::take(std::views::zip(entered, positions), count)) {
        corners.push_back({polygon != 0 ? polygon : polygons.back(), position});
    }
    return corners;
}

/// The search aims at the goal, so on the way to a gap it may take the wrong side of a polygon's corner. This
/// replaces such detours with straight lines, where those cross nothing more expensive.
class Straightener {
public:
    Straightener(const TiledMesh& mesh, const dtQueryFilter& filter, const Route& route)
        : mesh_(&mesh), filter_(&filter), route_(&route) {
        auto polygon = route.polygons.begin();
        for (const MeshPoint& corner : route.corners) {
            polygon = std::find(polygon, route.polygons.end() - 1, corner.polygon);
            places_.push_back(polygon);
        }
    }

    [[nodiscard]] std::vector<dtPolyRef> polygons() const {
        constexpr std::size_t most_skipped = 6;
        std::vector<dtPolyRef> result;
        for (std::size_t from = 0; from + 1 < places_.size();) {
            std::size_t to = std::min(from + most_skipped, places_.size() - 1);
            std::vector<dtPolyRef> straight;
            for (; to > from + 1 && (straight = shortcut(from, to)).empty(); --to) {
            }
            straight.empty() ? result.insert(result.end(), places_[from], places_[to])
                             : result.insert(result.end(), straight.begin(), straight.end() - 1);
            from = to;
        }
        result.push_back(route_->polygons.back());
        return without_loops(result);
    }

private:
    [[nodiscard]] float cost_of(dtPolyRef polygon) const {
        return filter_->getAreaCost(mesh_->polygon(polygon).getArea());
    }

    /// Returns none if the straight line between those corners is blocked or costs more.
    [[nodiscard]] std::vector<dtPolyRef> shortcut(std::size_t from, std::size_t to) const {
        const std::span<const dtPolyRef> replaced{places_[from], places_[to] + 1};
        if (std::ranges::any_of(replaced,
                                [this](dtPolyRef each) { return mesh_->link_of(each) != nullptr; })) {
            return {};
        }
        const MeshPoint& start = route_->corners[from];
        const RayPath ray = walk_ray(*mesh_, *filter_, {start.polygon, mesh_->nudged_inside(start)},
                                     mesh_->nudged_inside(route_->corners[to]));
        const auto costs = [this](std::span<const dtPolyRef> list) {
            return std::views::transform(list, [this](dtPolyRef each) { return cost_of(each); });
        };
        const bool is_better = ray.share > 1 && !ray.polygons.empty() &&
                               ray.polygons.back() == replaced.back() &&
                               std::ranges::max(costs(ray.polygons)) <= std::ranges::min(costs(replaced));
        return is_better ? ray.polygons : std::vector<dtPolyRef>{};
    }

    /// A shortcut may begin or end by stepping back into a polygon that the route has been in.
    [[nodiscard]] static std::vector<dtPolyRef> without_loops(std::span<const dtPolyRef> polygons) {
        std::unordered_map<dtPolyRef, std::size_t> last;
        for (std::size_t index = 0; index < polygons.size(); ++index) {
            last[polygons[index]] = index;
        }
        std::vector<dtPolyRef> result;
        for (std::size_t index = 0; index < polygons.size(); index = last[polygons[index]] + 1) {
            result.push_back(polygons[index]);
        }
        return result;
    }

    const TiledMesh* mesh_;
    const dtQueryFilter* filter_;
    const Route* route_;
    std::vector<std::vector<dtPolyRef>::const_iterator> places_;  // Where each corner is among the polygons.
};

}  // namespace

std::expected<dtQueryFilter, std::string> detour_filter(const NavSettings& settings,
                                                        const NavFilter& filter) {
    const auto unknown = [&](const std::string& area) {
        return std::unexpected{
            concat("the project's navigation settings have no area ", quote(area),
                   did_you_mean(area, std::vector<std::string_view>{std::from_range,
                                                                    std::views::keys(settings.areas)}))};
    };
    std::array<float, NavSettings::most_areas + 1> costs{};
    costs.fill(1);
    for (const auto* given : {&settings.areas, &filter.area_costs}) {
        for (const auto& [area, cost] : *given) {
            const std::optional<std::uint8_t> number = settings.area_number(area);
            if (!number) {
                return unknown(area);
            }
            if (std::isnan(cost) || cost < 0.01F || cost > 1e4F) {
                return std::unexpected{
                    concat("the cost of the area ", quote(area), " must be from 0.01 to 10000")};
            }
            costs.at(*number) = cost;
        }
    }
    dtQueryFilter made;
    for (std::size_t area = 0; area < costs.size();
         ++area) {  // The search finds the cheapest path only if no cost is below 1.
        made.setAreaCost(static_cast<int>(area), costs[area] / std::ranges::min(costs));
    }
    for (const std::string& area : filter.forbidden_areas) {
        const std::optional<std::uint8_t> number = settings.area_number(area);
        if (!number) {
            return unknown(area);
        }
        made.setExcludeFlags(
            static_cast<std::uint16_t>(made.getExcludeFlags() | (area.empty() ? 0 : 1U << *number)));
    }
    return made;
}

std::optional<MeshPoint> nearest_within(const TiledMesh& mesh, const dtQueryFilter& filter, const Vec3& point,
                                        float distance) {
    // A growing box keeps the usual case from looking at the whole mesh.
    const float farthest = std::min(distance, 128 * mesh.grid().width());
    float reach = mesh.grid().agent.radius;
    do {
        reach = std::min(reach * 4, farthest);
        if (const auto found = mesh.nearest(point, Vec3{reach}, filter);
            found && glm::distance(found->position, point) <= reach) {
            return found;
        }
    } while (reach < farthest);
    return std::nullopt;
}

Route find_route(const TiledMesh& mesh, const dtQueryFilter& filter, const MeshPoint& start, const Vec3& goal,
                 std::size_t most_nodes) {
    const std::optional<MeshPoint> located = mesh.locate(goal, filter);
    auto [polygons, end, nodes_searched] = search_corridor(
        mesh, filter, start,
        located ? *located : nearest_within(mesh, filter, goal, HUGE_VALF).value_or(start), goal, most_nodes);
    Route route{.polygons = std::move(polygons),
                .is_complete =
                    located && glm::distance(end.position, located->position) < mesh.grid().agent.cell(),
                .nodes_searched = nodes_searched};
    route.corners = corners_along(mesh, route.polygons, start.position, end.position);
    for (int pass = 0; pass < 2 && route.corners.size() > 2; ++pass) {
        std::vector<dtPolyRef> straightened = Straightener{mesh, filter, route}.polygons();
        if (straightened == route.polygons) {
            break;
        }
        route.polygons = std::move(straightened);
        route.corners = corners_along(mesh, route.polygons, start.position, end.position);
    }
    return route;
}

std::optional<NavHit> cast_ray(const TiledMesh& mesh, const dtQueryFilter& filter, const MeshPoint& start,
                               const Vec3& to) {
    const Vec3 from = mesh.nudged_inside(start);
    const RayPath ray = walk_ray(mesh, filter, {start.polygon, from}, to);
    if (ray.share > 1) {
        return std::nullopt;
    }
    const Vec3 along = glm::mix(from, to, ray.share);
    NavHit hit{.point = along, .normal = ray.normal};
    if (Vec3 ground; !ray.polygons.empty() && dtStatusSucceed(mesh.query().closestPointOnPoly(
                                                  ray.polygons.back(), &along.x, &ground.x, nullptr))) {
        hit.point.y = ground.y;
    }
    hit.distance = glm::distance(start.position, hit.point);
    return hit;
}

Vec3 random_point_around(const TiledMesh& mesh, const dtQueryFilter& filter, const MeshPoint& center,
                         float radius, Random& random) {
    thread_local std::vector<dtPolyRef> reached(TiledMesh::most_search_nodes);
    int count = 0;
    mesh.query().findPolysAroundCircle(center.polygon, &center.position.x, radius, &filter, reached.data(),
                                       nullptr, nullptr, &count, static_cast<int>(reached.size()));

    // Each polygon is sampled in the part of its box that is inside the circle's box, in proportion to that
    // part's size.
    std::vector<std::pair<dtPolyRef, Bounds>> boxes;
    std::vector<float> sums;
    for (const dtPolyRef reference : std::views::take(reached, count)) {
        const dtMeshTile* tile = nullptr;
        const dtPoly& polygon = mesh.polygon(reference, &tile);
        Bounds box;
        for (const std::size_t vertex : std::span{polygon.verts}.first(polygon.vertCount)) {
            box.add(Vec3{tile->verts[3 * vertex], 0, tile->verts[(3 * vertex) + 2]});
        }
        box = {glm::max(box.min, center.position - radius), glm::min(box.max, center.position + radius)};
        if (mesh.link_of(reference) == nullptr && box.size().x > 0 && box.size().z > 0) {
            boxes.emplace_back(reference, box);
            sums.push_back((sums.empty() ? 0 : sums.back()) + (box.size().x * box.size().z));
        }
    }
    constexpr int most_tries = 256;
    for (int tries = 0; tries < most_tries && !sums.empty(); ++tries) {
        const auto& [reference, box] = boxes[static_cast<std::size_t>(
            std::ranges::lower_bound(sums, random.value() * sums.back()) - sums.begin())];
        Vec3 point{random.range(box.min.x, box.max.x), 0, random.range(box.min.z, box.max.z)};
        if (float height = 0; flat_distance(point, center.position) <= radius &&
                              dtStatusSucceed(mesh.query().getPolyHeight(reference, &point.x, &height))) {
            point.y = height;
            return point;
        }
    }
    return center.position;
}

}  // namespace tenon::navigation
