// Gives an entity a shape that bodies collide with.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>

#include <cstdint>

namespace tenon {

enum class ColliderShape : std::uint8_t {
    box,
    sphere,
    capsule,      ///< Along Y.
    cylinder,     ///< Along Y.
    convex_hull,  ///< Wraps the mesh that the entity draws.
    mesh,  ///< The triangles of that mesh, solid from the front. A dynamic body gets their hull instead.
};

/// Part of the nearest RigidBody on its entity or above. With none it is static, and on layer 0.
/// Lengths are metres in the entity's own space, so they follow its scale.
class Collider : public ComponentPlugin {
public:
    ColliderShape shape = ColliderShape::box;
    Vec3 size{1};         ///< A box's full extents.
    float radius = 0.5F;  ///< Of a sphere, capsule or cylinder.
    float height = 2;     ///< Of a capsule or cylinder, from end to end.
    Vec3 offset{0};

    float friction = 0.5F;  ///< A contact uses the geometric mean of its two colliders'.
    float restitution = 0;  ///< The share of speed that a bounce keeps. A contact uses the greater.

    /// A trigger blocks nothing and weighs nothing. It reports the dynamic bodies and characters that enter
    /// and leave it, and kinematic bodies if it is asked to.
    bool trigger = false;
    bool sees_kinematic = false;

    TENON_BUILT_IN_ATTRIBUTES(shape, size, radius, height, offset, friction, restitution, trigger,
                              sees_kinematic)

    /// Sizes and places a box, sphere, capsule or cylinder round the mesh that the entity draws, or with none
    /// round those below it.
    void fit_to_mesh();

    static void describe(Description<Collider>& description);
};

}  // namespace tenon
