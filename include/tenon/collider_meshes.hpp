// The solid colliders of a world as triangles, for baking a navigation mesh or the like.
#pragma once

#include <tenon/bounds.hpp>
#include <tenon/physics_queries.hpp>
#include <tenon/world.hpp>

#include <vector>

namespace tenon {

struct ColliderMesh {
    Entity entity;           ///< The body's.
    Entity collider;         ///< The same entity, or one below it.
    bool is_static = false;  ///< Otherwise its body is dynamic or kinematic.

    std::vector<Vec3> vertices;          ///< In world space.
    std::vector<std::uint32_t> indices;  ///< Three a triangle, anticlockwise as seen from outside.
};

/// The triangles whose bounds touch `region`, of each enabled Collider that passes the filter. They have the
/// shape and size that physics gives the collider, with curved shapes approximated. It reads the components,
/// so it works in edit mode and with no physics backend. Characters are left out.
[[nodiscard]] std::vector<ColliderMesh> collider_meshes(const World& world, const Bounds& region,
                                                        const QueryFilter& filter = {});

}  // namespace tenon
