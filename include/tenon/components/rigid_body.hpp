// Makes an entity a body that physics moves, or that moves others.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/physics_layers.hpp>
#include <tenon/plugin.hpp>

#include <cstdint>

namespace tenon {

enum class Motion : std::uint8_t {
    dynamic,    ///< Moved by gravity, forces and collisions. Its parent does not carry it along.
    kinematic,  ///< Moved through its transform; it pushes and carries dynamic bodies.
    static_,    ///< Stays put.
};

/// Axes of the world.
struct AxisLocks {
    bool x = false;
    bool y = false;
    bool z = false;
    TENON_BUILT_IN_ATTRIBUTES(x, y, z)

    bool operator==(const AxisLocks&) const = default;
};

/// Its shape is the Collider on its entity together with those below, down to the next RigidBody.
/// Setting the position or rotation of a dynamic body puts it there at once, with the velocity that it had.
class RigidBody : public ComponentPlugin {
public:
    Motion motion = Motion::dynamic;
    float mass = 1;  ///< Kilograms, spread evenly through the colliders.

    /// Two bodies meet if the project's matrix lets their layers collide, and the mask of each has the
    /// other's layer. These hold for the triggers on and below the entity too.
    int layer = 0;
    LayerMask collision_mask = all_layers;

    /// In the world's axes, and kept current during play. A kinematic body reports that of its last move.
    Vec3 velocity{0};          ///< Metres a second.
    Vec3 angular_velocity{0};  ///< Degrees a second.

    /// The rate, per second, at which each velocity decays.
    float linear_damping = 0;
    float angular_damping = 0.05F;

    float gravity_scale = 1;

    /// The axes along which, and about which, physics does not move a dynamic body.
    AxisLocks lock_position;
    AxisLocks lock_rotation;

    TENON_BUILT_IN_ATTRIBUTES(motion, mass, layer, collision_mask, velocity, angular_velocity, linear_damping,
                              angular_damping, gravity_scale, lock_position, lock_rotation)

    static void describe(Description<RigidBody>& description);
};

}  // namespace tenon
