// The search for the polygons that a route crosses.
//
// Detour's own search measures between the middles of edges. On large polygons that is wrong by many metres,
// so that it crosses an expensive area instead of stepping around it. This one crosses each edge at the point
// that is most in line with the goal.
#pragma once

#include "mesh/tiled_mesh.hpp"

namespace tenon::navigation {

struct Corridor {
    std::vector<dtPolyRef> polygons;
    MeshPoint end;
    int nodes_searched = 0;
};

/// Returns the cheapest corridor to `end`. If there is none, it returns the one that ends nearest to `goal`.
/// It does the same after searching `most_nodes`.
[[nodiscard]] Corridor search_corridor(const TiledMesh& mesh, const dtQueryFilter& filter,
                                       const MeshPoint& start, const MeshPoint& end, const Vec3& goal,
                                       std::size_t most_nodes);

}  // namespace tenon::navigation
