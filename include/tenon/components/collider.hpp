// Gives an entity a shape that bodies collide with.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>

#include <cstdint>

namespace tenon {

/// The shapes that a Collider can have.
enum class ColliderShape : std::uint8_t {
    box,
    sphere,
    capsule,      ///< Along Y.
    cylinder,     ///< Along Y.
    convex_hull,  ///< The convex hull of the mesh that the entity draws.
    /// The triangles of the mesh that the entity draws, which are solid from the front. A dynamic body uses
    /// their convex hull instead.
    mesh,
};

/// A collision shape. It belongs to the nearest RigidBody on its entity or an ancestor. Without a RigidBody,
/// it is static and on layer 0. Lengths are metres in local space, so they follow the entity's scale.
class Collider : public ComponentPlugin {
public:
    ColliderShape shape = ColliderShape::box;
    Vec3 size{1};         ///< The full size of a box.
    float radius = 0.5F;  ///< The radius of a sphere, capsule or cylinder.
    float height = 2;     ///< The height of a capsule or cylinder, from end to end.
    Vec3 offset{0};

    float friction = 0.5F;  ///< A contact uses the geometric mean of the two colliders' friction.

    /// The bounciness: the fraction of the speed that a bounce keeps. A contact uses the greater of the two
    /// colliders' values.
    float restitution = 0;

    /// A trigger does not block bodies, and has no mass. It reports the dynamic bodies and characters that
    /// enter and leave it. If `sees_kinematic` is set, it also reports kinematic bodies.
    bool trigger = false;
    bool sees_kinematic = false;

    TENON_BUILT_IN_ATTRIBUTES(shape, size, radius, height, offset, friction, restitution, trigger,
                              sees_kinematic)

    /// Sets the size and offset of a box, sphere, capsule or cylinder so that it fits around the entity's
    /// mesh. If the entity has no mesh, it uses the meshes of its descendants.
    void fit_to_mesh();

    void on_handles(EditorHandles& handles) const override;
    static void describe(Description<Collider>& description);
};

}  // namespace tenon
