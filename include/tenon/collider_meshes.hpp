// The solid colliders of a world as triangles, for example to bake a navigation mesh.
#pragma once

#include <tenon/bounds.hpp>
#include <tenon/physics_queries.hpp>
#include <tenon/world.hpp>

#include <span>
#include <vector>

namespace tenon {

/// The triangles of one collider.
struct ColliderMesh {
    Entity entity;           ///< The entity of the body.
    Entity collider;         ///< The entity of the collider: the same entity, or a descendant.
    bool is_static = false;  ///< False if the body is dynamic or kinematic.

    std::vector<Vec3> vertices;  ///< In world space.

    /// Three indices per triangle, counter-clockwise as seen from outside.
    std::vector<std::uint32_t> indices;
};

/// Returns the triangles of each enabled Collider that passes the filter. Only triangles whose bounding boxes
/// touch `region` are included. They have the shape and size that physics uses, with curved shapes
/// approximated. Character controllers are not included.
///
/// The function reads the components, so it also works in edit mode and without a physics backend.
[[nodiscard]] std::vector<ColliderMesh> collider_meshes(const World& world, const Bounds& region,
                                                        const QueryFilter& filter = {});

/// Returns all triangles of those entities' colliders, if they are static and pass the filter. The cost does
/// not depend on the rest of the world.
[[nodiscard]] std::vector<ColliderMesh>
static_collider_meshes(const World& world, std::span<const Entity> entities, const QueryFilter& filter = {});

}  // namespace tenon
