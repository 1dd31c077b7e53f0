// Makes an entity a body that physics moves, or that moves others.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>

#include <cstdint>

namespace tenon {

enum class Motion : std::uint8_t {
    dynamic,    ///< Moved by gravity, forces and collisions. Its parent does not carry it along.
    kinematic,  ///< Moved through its transform; it pushes and carries dynamic bodies.
    static_,    ///< Stays put.
};

/// Its shape is the Collider on its entity together with those below, down to the next RigidBody.
/// Setting the position or rotation of a dynamic body puts it there at once, with the velocity that it had.
class RigidBody : public ComponentPlugin {
public:
    static constexpr int layer_count = 32;

    Motion motion = Motion::dynamic;
    float mass = 1;  ///< Kilograms, spread evenly through the colliders.
    int layer = 0;   ///< Below layer_count. Bodies collide whatever their layers.

    /// In the world's axes, and kept current during play. A kinematic body reports that of its last move.
    Vec3 velocity{0};          ///< Metres a second.
    Vec3 angular_velocity{0};  ///< Degrees a second.

    /// The rate, per second, at which each velocity decays.
    float linear_damping = 0;
    float angular_damping = 0.05F;

    float gravity_scale = 1;

    TENON_ATTRIBUTES(motion, mass, layer, velocity, angular_velocity, linear_damping, angular_damping,
                     gravity_scale)

    static void describe(Description<RigidBody>& description);
};

}  // namespace tenon
