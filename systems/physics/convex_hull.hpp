// The edges of meshes and of their convex hulls, for showing a collider where there is no backend to ask.
#pragma once

#include <tenon/physics_bodies.hpp>

#include <utility>

namespace tenon {

using Edge = std::pair<Vec3, Vec3>;

/// Each once, without those that lie within a flat face.
[[nodiscard]] std::vector<Edge> creases_of(const CollisionMesh& mesh);

/// The triangles round the points. Those of a flat mesh are its own.
[[nodiscard]] CollisionMesh convex_hull_of(const CollisionMesh& mesh);

}  // namespace tenon
