// Finds the edges of meshes and of their convex hulls, to draw a collider when there is no physics backend.
#pragma once

#include <tenon/physics_bodies.hpp>

#include <utility>

namespace tenon {

using Edge = std::pair<Vec3, Vec3>;

/// Returns each edge once, except the edges that lie within a flat face.
[[nodiscard]] std::vector<Edge> creases_of(const CollisionMesh& mesh);

/// Returns the convex hull of the mesh's vertices, as triangles. A flat mesh is returned unchanged.
[[nodiscard]] CollisionMesh convex_hull_of(const CollisionMesh& mesh);

}  // namespace tenon
