// Makes an entity walk: up slopes and steps, along walls, and on moving platforms.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/physics_layers.hpp>
#include <tenon/plugin.hpp>

namespace tenon {

/// An upright capsule that goes where code steers it, and falls. It pushes dynamic bodies, which bounce off
/// it. Rays hit it, triggers see it, and its entity gets the contact callbacks. It needs no RigidBody or
/// Collider.
///
/// Physics sets the entity's position and leaves its rotation to code. Setting the position puts it there.
class CharacterController : public ComponentPlugin {
public:
    /// Metres in the entity's own space, so they follow its scale.
    float radius = 0.5F;
    float height = 2;
    float vertical_offset = 0;  ///< Of the capsule's centre. Half the height puts the origin at its feet.

    float max_slope = 45;      ///< Degrees. It cannot climb what is steeper, and slides down it.
    float step_height = 0.3F;  ///< Metres that it steps up, and down without leaving the ground.
    float mass = 70;           ///< Kilograms that weigh on what it stands on.
    float push_force = 500;    ///< The most newtons with which it pushes dynamic bodies.
    float gravity_scale = 1;

    /// As in RigidBody.
    int layer = 0;
    LayerMask collision_mask = all_layers;

    /// Metres a second in the world's axes, over the ground or through the air, until it is changed. Its Y is
    /// not used.
    Vec3 walk_velocity{0};

    TENON_BUILT_IN_ATTRIBUTES(radius, height, vertical_offset, max_slope, step_height, mass, push_force,
                              gravity_scale, layer, collision_mask, walk_velocity)

    /// Sends it up at that many metres a second in the next step, on the ground or not.
    void jump(float speed) { jump_speed_ = speed; }

    /// As of the last step. On a slope that is too steep it is not grounded.
    [[nodiscard]] bool grounded() const { return grounded_; }
    [[nodiscard]] Entity ground() const { return ground_; }
    [[nodiscard]] Vec3 ground_normal() const { return ground_normal_; }

    /// What it really covered, in metres a second.
    [[nodiscard]] Vec3 velocity() const { return velocity_; }

    static void describe(Description<CharacterController>& description);

private:
    friend class Simulation;

    float jump_speed_ = 0;
    bool grounded_ = false;
    Entity ground_;
    Vec3 ground_normal_{0, 1, 0};
    Vec3 velocity_{0};
};

}  // namespace tenon
