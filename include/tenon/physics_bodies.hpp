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

/// Chosen by the engine, and small enough to index an array. That of a removed body is not used again until
/// the next step has reported, so events can still name it.
enum class BodyId : std::uint32_t {};
enum class JointId : std::uint32_t {};

struct BodyPose {
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};

    bool operator==(const BodyPose&) const = default;
};

struct BodyVelocity {
    Vec3 linear{0};   ///< Of the centre of mass, in metres a second.
    Vec3 angular{0};  ///< Radians a second.
};

/// Shared by all shapes made from one model, and never changed: a backend may cache by its address.
struct CollisionMesh {
    std::vector<Vec3> vertices;
    std::vector<std::uint32_t> indices;  ///< Three a triangle, counter-clockwise from the front.
};

/// One collider, with its entity's scale already applied. The lengths that its kind uses are above zero.
struct BodyShape {
    ColliderShape kind = ColliderShape::box;
    BodyPose pose;  ///< Relative to the body.

    Vec3 size{0};      ///< A box's full extents.
    float radius = 0;  ///< Of a sphere, capsule or cylinder.
    float height = 0;  ///< Of a capsule or cylinder, from end to end. A capsule's is at least its diameter.

    /// Of a hull or a mesh. A negative scale mirrors it, and leaves its outside outside.
    std::shared_ptr<const CollisionMesh> mesh;
    Vec3 mesh_scale{1};

    float friction = 0;     ///< A contact uses the geometric mean of its two shapes',
    float restitution = 0;  ///< and the greater of these.
};

/// The fields are those of CharacterController.
struct CharacterDefinition {
    float max_slope = 0.8F;  ///< Radians.
    float step_height = 0.3F;
    float push_force = 500;

    bool operator==(const CharacterDefinition&) const = default;
};

/// The fields are those of RigidBody and Collider.
struct BodyDefinition {
    Motion motion = Motion::static_;
    bool trigger = false;  ///< Blocks nothing. Each trigger is a static body of its own.
    bool sees_kinematic = false;

    /// Makes it a character: a kinematic body that the backend moves. It has one capsule, and is never
    /// turned.
    std::optional<CharacterDefinition> character;

    float mass = 1;
    int layer = 0;
    LayerMask collision_mask = all_layers;
    float linear_damping = 0;
    float angular_damping = 0;
    float gravity_scale = 1;
    AxisLocks lock_position;  ///< A dynamic body never has all six.
    AxisLocks lock_rotation;
    std::vector<BodyShape> shapes;  ///< May be empty. A dynamic body has none of the kind `mesh`.
};

/// A force or an impulse.
struct Push {
    Vec3 linear{0};
    Vec3 angular{0};
    std::optional<Vec3> point;  ///< Where `linear` acts, in the world; empty for the centre of mass.
};

enum class JointKind : std::uint8_t { fixed, hinge, slider, distance };

/// A joint's value is how far `frame` is turned about the X axis of `other_frame` in radians (a hinge), lies
/// along that axis in metres (a slider), or lies from it in metres (a distance).
struct JointDefinition {
    JointKind kind = JointKind::fixed;
    BodyId body{};
    std::optional<BodyId> other;  ///< Empty for the world.
    BodyPose frame;               ///< Relative to `body`,
    BodyPose other_frame;         ///< and to `other`.

    /// A distance always has limits. A hinge's lie within half a turn of zero.
    bool limited = false;
    float minimum = 0;
    float maximum = 0;

    /// Of a distance: above zero, its limits give way like a spring that swings that often a second.
    float spring_frequency = 0;
    float spring_damping = 0;

    /// Of a hinge or a slider. Forces are torques for a hinge.
    JointMotor motor = JointMotor::off;
    float target = 0;  ///< A value, or its change a second.
    float max_force = 0;
    float friction = 0;  ///< The force that resists movement while the motor is off.

    bool operator==(const JointDefinition&) const = default;
};

/// Which bodies a query sees.
struct BodyFilter {
    LayerMask layers = all_layers;
    std::span<const BodyId> excluded;
    bool triggers = false;
};

struct BodyHit {
    BodyId body{};
    std::uint32_t part = 0;  ///< Its index among the body's shapes.
    Vec3 point{0};
    Vec3 normal{0};  ///< Out of the body.
    float distance = 0;
};

struct BodyState {
    BodyId body{};
    BodyPose pose;
    BodyVelocity velocity;
};

struct CharacterState {
    BodyId body{};
    Vec3 position{0};
    Vec3 velocity{0};              ///< What it really covered in the step.
    std::optional<BodyId> ground;  ///< Empty in the air, and on a slope that is too steep.
    Vec3 ground_normal{0, 1, 0};
};

/// For each pair of bodies, whatever their shapes, began and ended alternate, as do entered and exited. Sleep
/// ends neither, and removing a body ends both. For each dynamic or soft body, slept and woke alternate.
struct BodyEvent {
    enum class Kind : std::uint8_t { began, persisted, ended, entered, exited, slept, woke };

    Kind kind = Kind::began;
    BodyId a{};  ///< As in Contact; or the trigger; or the body that slept or woke.
    BodyId b{};

    /// Where a contact began or persisted, as in Contact.
    std::uint32_t part_a = 0;
    std::uint32_t part_b = 0;
    Vec3 point{0};
    Vec3 normal{0};
    float speed = 0;
    float impulse = 0;
};

/// Each list is in the same order on every run, for any number of threads.
struct StepReport {
    /// The dynamic bodies that are awake or have just fallen asleep.
    std::vector<BodyState> moved;

    /// All of them.
    std::vector<CharacterState> characters;

    /// What a removal ended comes before what begins of the same sort.
    std::vector<BodyEvent> events;

    /// Those that the backend had no room for.
    std::uint64_t dropped_events = 0;

    /// What went wrong, such as a capacity that was exceeded.
    std::vector<std::string> errors;
};

}  // namespace tenon
