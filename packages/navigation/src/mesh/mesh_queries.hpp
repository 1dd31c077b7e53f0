// Paths, rays and random points on one mesh.
#pragma once

#include "mesh/tiled_mesh.hpp"

#include <tenon/navigation/navigation.hpp>
#include <tenon/random.hpp>

namespace tenon::navigation {

/// The error names the area or the cost that is wrong.
[[nodiscard]] std::expected<dtQueryFilter, std::string> detour_filter(const NavSettings& settings,
                                                                      const NavFilter& filter);

struct Route {
    std::vector<dtPolyRef> polygons;
    std::vector<MeshPoint> corners{};  ///< Each with the polygon that the route enters there.
    bool is_complete = false;
    int nodes_searched = 0;
};

/// Returns the cheapest route, or else the one that ends nearest to the goal.
[[nodiscard]] Route find_route(const TiledMesh& mesh, const dtQueryFilter& filter, const MeshPoint& start,
                               const Vec3& goal, std::size_t most_nodes = SIZE_MAX);

/// Returns the nearest point within that distance.
[[nodiscard]] std::optional<MeshPoint> nearest_within(const TiledMesh& mesh, const dtQueryFilter& filter,
                                                      const Vec3& point, float distance);

[[nodiscard]] std::optional<NavHit> cast_ray(const TiledMesh& mesh, const dtQueryFilter& filter,
                                             const MeshPoint& start, const Vec3& to);

[[nodiscard]] Vec3 random_point_around(const TiledMesh& mesh, const dtQueryFilter& filter,
                                       const MeshPoint& center, float radius, Random& random);

}  // namespace tenon::navigation
