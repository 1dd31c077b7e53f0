// The plain data that passes between the engine and a physics backend. Games do not need this header.
#pragma once

#include <tenon/components/collider.hpp>
#include <tenon/components/joints.hpp>
#include <tenon/components/rigid_body.hpp>
#include <tenon/physics_layers.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace tenon {

/// Identifies a body. The engine chooses ids that are small enough to index an array. The id of a removed
/// body is not reused until the next step has been reported, so events can still refer to it.
enum class BodyId : std::uint32_t {};

/// Identifies a joint.
enum class JointId : std::uint32_t {};

/// The position and rotation of a body or a shape.
struct BodyPose {
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};

    bool operator==(const BodyPose&) const = default;
};

/// The linear and angular velocity of a body.
struct BodyVelocity {
    Vec3 linear{0};   ///< The velocity of the centre of mass, in metres per second.
    Vec3 angular{0};  ///< Radians per second.
};

/// The triangles of a mesh or convex hull shape. All shapes that are made from one model share this object,
/// and it never changes, so a backend may use its address as a cache key.
struct CollisionMesh {
    std::vector<Vec3> vertices;

    /// Three indices per triangle, counter-clockwise as seen from the front.
    std::vector<std::uint32_t> indices;
};

/// One collider, with its entity's scale already applied. The lengths that its kind uses are above zero.
struct BodyShape {
    ColliderShape kind = ColliderShape::box;
    BodyPose pose;  ///< Relative to the body.

    Vec3 size{0};      ///< The full size of a box.
    float radius = 0;  ///< The radius of a sphere, capsule or cylinder.

    /// The height of a capsule or cylinder, from end to end. A capsule's height is at least its diameter.
    float height = 0;

    /// The mesh of a convex hull or mesh shape. A negative `mesh_scale` mirrors it, but must not turn it
    /// inside out.
    std::shared_ptr<const CollisionMesh> mesh;
    Vec3 mesh_scale{1};

    float friction = 0;     ///< A contact uses the geometric mean of the two shapes' friction.
    float restitution = 0;  ///< A contact uses the greater of the two shapes' values.
};

/// The settings of a character. The fields correspond to those of CharacterController.
struct CharacterDefinition {
    float max_slope = 0.8F;  ///< Radians.
    float step_height = 0.3F;
    float push_force = 500;

    bool operator==(const CharacterDefinition&) const = default;
};

/// The settings and shapes of a body. The fields correspond to those of RigidBody and Collider.
struct BodyDefinition {
    Motion motion = Motion::static_;
    bool trigger = false;  ///< A trigger does not block bodies. Each trigger is a separate static body.
    bool sees_kinematic = false;

    /// If set, the body is a character: a kinematic body that the backend moves. It has one capsule, and is
    /// never rotated.
    std::optional<CharacterDefinition> character;

    float mass = 1;
    int layer = 0;
    LayerMask collision_mask = all_layers;
    float linear_damping = 0;
    float angular_damping = 0;
    float gravity_scale = 1;
    AxisLocks lock_position;  ///< A dynamic body never has all six axes locked.
    AxisLocks lock_rotation;
    std::vector<BodyShape> shapes;  ///< May be empty. A dynamic body has no shapes of the kind `mesh`.
};

/// A force or an impulse.
struct Push {
    Vec3 linear{0};
    Vec3 angular{0};
    std::optional<Vec3> point;  ///< Where `linear` acts, in world space. Empty for the centre of mass.
};

enum class JointKind : std::uint8_t { fixed, hinge, slider, distance, cone, swing_twist };

/// The settings of a joint. The limits and the motor apply to the joint's value, which depends on its kind.
///
/// For a hinge, the value is the rotation of `frame` about the X axis of `other_frame`, in radians. For a
/// slider, it is the position of `frame` along that axis, in metres. For a distance joint, it is the distance
/// between the two frames, in metres.
///
/// Cone and swing-twist joints keep the origins of the frames together, and limit how far the X axis of
/// `frame` swings away from that of `other_frame`. A cone joint twists freely about X. For a swing-twist
/// joint, the value is that twist, in radians, and always has limits.
struct JointDefinition {
    JointKind kind = JointKind::fixed;
    BodyId body{};
    std::optional<BodyId> other;  ///< Empty if the joint connects to the world.
    BodyPose frame;               ///< Relative to `body`.
    BodyPose other_frame;         ///< Relative to `other`.

    /// Whether the value has limits. A distance joint always has them. The limits of a hinge are within half
    /// a turn of zero.
    bool limited = false;
    float minimum = 0;
    float maximum = 0;

    /// For a distance joint. If this is above zero, the limits act as a spring that oscillates this many
    /// times per second.
    float spring_frequency = 0;
    float spring_damping = 0;

    /// The largest swings about the Y and Z axes of `other_frame`, from 0 to half a turn. Between those axes,
    /// the limit is an ellipse. They are equal for a cone joint.
    Vec2 max_swing{0};

    /// The motor of a hinge or a slider. For a hinge, the forces below are torques.
    JointMotor motor = JointMotor::off;
    float target = 0;  ///< The motor's target: a value, or a change of the value per second.
    float max_force = 0;
    /// The force that resists movement while the motor is off. For a cone or swing-twist joint, it is a
    /// torque.
    float friction = 0;

    bool operator==(const JointDefinition&) const = default;
};

/// Selects the bodies that a query can hit.
struct BodyFilter {
    LayerMask layers = all_layers;
    std::span<const BodyId> excluded;
    bool triggers = false;
};

/// The result of a backend's query.
struct BodyHit {
    BodyId body{};
    std::uint32_t part = 0;  ///< The index of the shape in BodyDefinition::shapes.
    Vec3 point{0};
    Vec3 normal{0};  ///< Points out of the body.
    float distance = 0;
};

/// The state of a dynamic body after a step.
struct BodyState {
    BodyId body{};
    BodyPose pose;
    BodyVelocity velocity;
};

/// The state of a character after a step.
struct CharacterState {
    BodyId body{};
    Vec3 position{0};
    Vec3 velocity{0};  ///< The velocity at which it actually moved in the step.

    /// The body that it stands on. Empty in the air, and on a slope that is too steep.
    std::optional<BodyId> ground;
    Vec3 ground_normal{0, 1, 0};
};

/// A contact, trigger or sleep event from a step.
///
/// For each pair of bodies, whatever their shapes, `began` and `ended` alternate, and so do `entered` and
/// `exited`. Falling asleep does not end a contact or a trigger overlap, but removing a body ends both. For
/// each dynamic or soft body, `slept` and `woke` alternate.
struct BodyEvent {
    enum class Kind : std::uint8_t { began, persisted, ended, entered, exited, slept, woke };

    Kind kind = Kind::began;
    BodyId a{};  ///< The same body as Contact::a, or the trigger, or the body that slept or woke.
    BodyId b{};

    /// The remaining members are set for a contact that began or persisted, with the same meaning as in
    /// Contact.
    std::uint32_t part_a = 0;
    std::uint32_t part_b = 0;
    Vec3 point{0};
    Vec3 normal{0};
    float speed = 0;
    float impulse = 0;
};

/// The results of one step. Each list must be in the same order on every run, with any number of threads.
struct StepReport {
    /// The dynamic bodies that are awake or have just fallen asleep.
    std::vector<BodyState> moved;

    /// All characters.
    std::vector<CharacterState> characters;

    /// The events of the step. Contacts and trigger overlaps that ended because a body was removed come
    /// before new events of the same type.
    std::vector<BodyEvent> events;

    /// The number of events that the backend had no room for.
    std::uint64_t dropped_events = 0;

    /// Error messages, such as for a capacity that was exceeded.
    std::vector<std::string> errors;
};

}  // namespace tenon
