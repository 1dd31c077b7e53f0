// Makes an entity a physics body, which is either moved by physics or moves other bodies.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/physics_layers.hpp>
#include <tenon/plugin.hpp>

#include <cstdint>

namespace tenon {

/// What moves a RigidBody.
enum class Motion : std::uint8_t {
    dynamic,    ///< Moved by gravity, forces and collisions. It does not move with its parent.
    kinematic,  ///< Moved by setting its transform. It pushes and carries dynamic bodies.
    static_,    ///< Does not move.
};

/// Which axes are locked, in world space.
struct AxisLocks {
    bool x = false;
    bool y = false;
    bool z = false;
    TENON_BUILT_IN_ATTRIBUTES(x, y, z)

    bool operator==(const AxisLocks&) const = default;
};

/// A physics body. Its shape consists of the Collider on its entity and those on its descendants, down to the
/// next RigidBody. Setting the position or rotation of a dynamic body teleports it, and keeps its velocity.
class RigidBody : public ComponentPlugin {
public:
    Motion motion = Motion::dynamic;
    float mass = 1;  ///< Kilograms, distributed evenly over the colliders.

    /// The collision layer. Two bodies collide if the project's collision matrix allows it for their layers,
    /// and each body's mask includes the other's layer. The layer and the mask also apply to the triggers on
    /// the entity and its descendants.
    int layer = 0;
    LayerMask collision_mask = all_layers;

    /// Both velocities are in world space, and are updated during play. A kinematic body reports the velocity
    /// of its last move.
    Vec3 velocity{0};          ///< Metres per second.
    Vec3 angular_velocity{0};  ///< Degrees per second.

    /// The rate, per second, at which each velocity decays.
    float linear_damping = 0;
    float angular_damping = 0.05F;

    float gravity_scale = 1;

    /// The axes along which physics does not move a dynamic body.
    AxisLocks lock_position;

    /// The axes about which physics does not rotate a dynamic body.
    AxisLocks lock_rotation;

    TENON_BUILT_IN_ATTRIBUTES(motion, mass, layer, collision_mask, velocity, angular_velocity, linear_damping,
                              angular_damping, gravity_scale, lock_position, lock_rotation)

    static void describe(Description<RigidBody>& description);
};

}  // namespace tenon
