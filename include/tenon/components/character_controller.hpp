// Makes an entity walk: up slopes and steps, along walls, and on moving platforms.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/physics_layers.hpp>
#include <tenon/plugin.hpp>

namespace tenon {

/// An upright capsule that your code steers, and that falls with gravity. It pushes dynamic bodies, and they
/// bounce off it. Raycasts hit it, triggers detect it, and its entity gets the contact callbacks. It needs no
/// RigidBody or Collider.
///
/// Physics sets the entity's position, and your code controls its rotation. Setting the position teleports
/// it.
class CharacterController : public ComponentPlugin {
public:
    /// The capsule's radius. It and the height are metres in local space, so they follow the entity's scale.
    float radius = 0.5F;
    float height = 2;

    /// The height of the capsule's centre above the entity's origin. Half of `height` puts the origin at the
    /// character's feet.
    float vertical_offset = 0;

    /// The steepest slope that it can climb, in degrees. It slides down steeper slopes.
    float max_slope = 45;

    /// The height in metres of the steps that it can climb, or walk down without leaving the ground.
    float step_height = 0.3F;
    float mass = 70;         ///< Kilograms. This weight presses on the body that it stands on.
    float push_force = 500;  ///< The maximum force with which it pushes dynamic bodies, in newtons.
    float gravity_scale = 1;

    /// The collision layer. It and the mask work as in RigidBody.
    int layer = 0;
    LayerMask collision_mask = all_layers;

    /// The velocity at which it walks, in metres per second in world space. It applies on the ground and in
    /// the air, until you change it. The Y component is ignored.
    Vec3 walk_velocity{0};

    TENON_BUILT_IN_ATTRIBUTES(radius, height, vertical_offset, max_slope, step_height, mass, push_force,
                              gravity_scale, layer, collision_mask, walk_velocity)

    /// Makes it jump in the next step, at `speed` metres per second, even if it is not on the ground.
    void jump(float speed) { jump_speed_ = speed; }

    /// Returns true if it stood on the ground in the last step. A slope that is too steep does not count.
    [[nodiscard]] bool grounded() const { return grounded_; }

    /// Returns the entity that it stood on in the last step, or an empty handle.
    [[nodiscard]] Entity ground() const { return ground_; }
    [[nodiscard]] Vec3 ground_normal() const { return ground_normal_; }

    /// Returns the velocity at which it actually moved, in metres per second.
    [[nodiscard]] Vec3 velocity() const { return velocity_; }

    void on_handles(EditorHandles& handles) const override;
    static void describe(Description<CharacterController>& description);

private:
    friend class Simulation;

    float jump_speed_ = 0;
    bool grounded_ = false;
    Entity ground_;
    Vec3 ground_normal_{0, 1, 0};
    Vec3 velocity_{0};
    TENON_BUILT_IN_STATE(jump_speed_, grounded_, ground_, ground_normal_, velocity_)
};

}  // namespace tenon
