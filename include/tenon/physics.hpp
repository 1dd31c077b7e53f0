// Forces, queries such as raycasts, and collision events. A plugin gets this from `physics()`.
#pragma once

#include <tenon/entity.hpp>
#include <tenon/math.hpp>
#include <tenon/physics_queries.hpp>
#include <tenon/physics_settings.hpp>
#include <tenon/physics_soft_body.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace tenon {

/// A contact between two bodies. If the contact has ended, only `a` and `b` are set, and either entity may
/// have been destroyed. Its handle is then empty, but still compares equal to the handle from when the
/// contact began.
struct Contact {
    /// The dynamic body. If both bodies or neither are dynamic, it is the one that was created later. An
    /// environment box has no entity, so its handle is empty.
    Entity a;
    Entity b;

    /// The entities of the colliders that touch: the bodies' own entities, or their descendants.
    Entity collider_a;
    Entity collider_b;

    Vec3 point{0};      ///< In world space.
    Vec3 normal{0};     ///< Points from `b` into `a`.
    float speed = 0;    ///< The closing speed along the normal, in metres per second.
    float impulse = 0;  ///< The closing speed multiplied by the reduced mass, in newton seconds.

    /// Returns the body that is not `self`. A callback's entity may be `a` or `b`, so use
    /// `contact.other(entity())`.
    [[nodiscard]] Entity other(Entity self) const { return self == a ? b : a; }

    /// Returns the normal, pointing from the other body into `self`.
    [[nodiscard]] Vec3 normal_into(Entity self) const { return self == a ? normal : -normal; }
};

/// A body that entered or left a trigger. In an exit event, either entity may have been destroyed, as in a
/// Contact.
struct TriggerEvent {
    Entity trigger;  ///< The entity with the trigger's Collider.
    Entity visitor;  ///< The body that entered or left.

    /// Returns the entity that is not `self`.
    [[nodiscard]] Entity other(Entity self) const { return self == trigger ? visitor : trigger; }
};

/// The callbacks for Physics::subscribe(), which get the events of all bodies in the world. Set only those
/// that you need.
struct PhysicsHandlers {
    std::function<void(const Contact&)> contact_began;
    std::function<void(const Contact&)> contact_persisted;
    std::function<void(const Contact&)> contact_ended;
    std::function<void(const TriggerEvent&)> trigger_entered;
    std::function<void(const TriggerEvent&)> trigger_exited;
    std::function<void(Entity)> slept;
    std::function<void(Entity)> woke;
};

/// Identifies a subscription, for Physics::unsubscribe().
enum class PhysicsSubscription : std::uint64_t {};

/// A static box that belongs to no entity, such as a surface that a headset detected.
struct EnvironmentBox {
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};
    Vec3 size{1};  ///< The full size.
    float friction = 0.5F;
    float restitution = 0;
    int layer = 0;

    bool operator==(const EnvironmentBox&) const = default;
};

/// The interface to a world's physics simulation.
///
/// A function that takes an entity acts on the nearest RigidBody or CharacterController on that entity or an
/// ancestor, even one that was added in the same callback. Vectors and points are in world space.
///
/// Every call is safe. Forces and impulses do nothing unless a dynamic body is being simulated. A value that
/// is not finite is rejected, with an error that names the entity.
class Physics {
public:
    // Forces, velocities and teleporting.

    /// Applies a force, in newtons, during the next fixed step. For a continuous force, call this from
    /// on_fixed_update.
    virtual void add_force(Entity entity, const Vec3& force) = 0;

    /// Works like add_force(), but applies the force at a point in world space.
    virtual void add_force_at(Entity entity, const Vec3& force, const Vec3& point) = 0;

    /// Applies a torque, in newton metres, during the next fixed step.
    virtual void add_torque(Entity entity, const Vec3& torque) = 0;

    /// Applies an impulse, in newton seconds. The velocity changes immediately. An upward impulse also
    /// launches a character.
    virtual void add_impulse(Entity entity, const Vec3& impulse) = 0;

    /// Works like add_impulse(), but applies the impulse at a point in world space.
    virtual void add_impulse_at(Entity entity, const Vec3& impulse, const Vec3& point) = 0;

    /// Applies an angular impulse, in newton metre seconds.
    virtual void add_angular_impulse(Entity entity, const Vec3& impulse) = 0;

    /// Returns the velocity of the centre of mass, in metres per second. Returns zero if there is no body.
    [[nodiscard]] virtual Vec3 velocity(Entity entity) const = 0;
    virtual void set_velocity(Entity entity, const Vec3& velocity) = 0;

    /// Returns the angular velocity, in degrees per second.
    [[nodiscard]] virtual Vec3 angular_velocity(Entity entity) const = 0;
    virtual void set_angular_velocity(Entity entity, const Vec3& velocity) = 0;

    /// Moves the entity itself immediately, together with the kinematic bodies and triggers on its
    /// descendants. They hit nothing on the way and gain no velocity, and the next query finds them at the
    /// new position.
    virtual void teleport(Entity entity, const Vec3& position, const std::optional<Quat>& rotation = {}) = 0;

    /// Returns true if the body is asleep. A dynamic body that has come to rest sleeps, at no cost, until
    /// something disturbs it.
    [[nodiscard]] virtual bool is_asleep(Entity entity) = 0;
    virtual void wake(Entity entity) = 0;

    // Collision filtering and world settings.

    /// Lets two bodies pass through each other and through each other's triggers, such as a bullet and its
    /// shooter. This lasts until you call it with `ignore` set to false, or until either entity is destroyed.
    virtual void ignore_collisions(Entity one, Entity other, bool ignore = true) = 0;

    /// Returns the number of the layer that has that name in the project's settings. For an unknown name, it
    /// logs an error and returns -1, whose layer_bit() is an empty mask.
    [[nodiscard]] virtual int layer(std::string_view name) = 0;

    /// Returns true if the collision matrix lets the two layers collide.
    [[nodiscard]] virtual bool layers_collide(int one, int other) const = 0;
    virtual void set_layers_collide(int one, int other, bool collide) = 0;

    [[nodiscard]] virtual Vec3 gravity() const = 0;
    virtual void set_gravity(const Vec3& gravity) = 0;

    /// Returns the project's physics settings, with the current gravity and collision matrix.
    [[nodiscard]] virtual const PhysicsSettings& settings() const = 0;

    /// Replaces all environment boxes. Boxes that are passed again unchanged are kept, and do not wake any
    /// body.
    virtual void set_environment_boxes(std::span<const EnvironmentBox> boxes) = 0;

    // Queries. They see every change made so far, except the move of a kinematic body, which takes a step.

    /// Casts a ray, and returns the first hit. `direction` may have any length. The ray does not hit a shape
    /// that it starts inside. Without a backend, as in edit mode, it hits the triangles of the drawn meshes.
    [[nodiscard]] virtual std::optional<Hit> raycast(const Vec3& origin, const Vec3& direction,
                                                     float max_distance = 1000,
                                                     const QueryFilter& filter = {}) = 0;

    /// Casts a ray, and returns one hit for each body along it, nearest first.
    [[nodiscard]] virtual std::vector<Hit> raycast_all(const Vec3& origin, const Vec3& direction,
                                                       float max_distance = 1000,
                                                       const QueryFilter& filter = {}) = 0;

    /// Sweeps a shape along `direction`, and returns the first hit. If the shape already overlaps a body and
    /// moves further into it, that body is hit at distance 0.
    [[nodiscard]] virtual std::optional<Hit> cast_shape(const QueryShape& shape, const Vec3& origin,
                                                        const Vec3& direction, float max_distance = 1000,
                                                        const QueryFilter& filter = {}) = 0;

    /// Returns one hit for each body that the shape overlaps at that position.
    [[nodiscard]] virtual std::vector<Hit> overlap(const QueryShape& shape, const Vec3& position,
                                                   const QueryFilter& filter = {}) = 0;

    /// Returns the points at which other bodies currently touch this body, even if it is asleep.
    [[nodiscard]] virtual std::vector<Hit> touching(Entity entity) = 0;

    /// Returns the bodies that are inside the trigger, in the order in which they entered. The trigger's
    /// Collider must be on exactly that entity.
    [[nodiscard]] virtual std::vector<Entity> visitors(Entity trigger) = 0;

    // Events. They are delivered after each fixed step, on the same thread as all other callbacks, and in the
    // same order on every run. A component gets the events of its own entity through callbacks such as
    // on_contact_began.

    /// Subscribes to the events of all bodies. The subscription lasts until `owner` is detached, and gets no
    /// events while `owner` is inactive. Subscribe in on_start, which runs again after a hot reload.
    virtual PhysicsSubscription subscribe(Plugin& owner, PhysicsHandlers handlers) = 0;
    virtual void unsubscribe(PhysicsSubscription subscription) = 0;

    /// Returns how many events have been dropped so far because they exceeded the setting `max_events`.
    [[nodiscard]] virtual std::uint64_t dropped_events() const = 0;

    // Soft bodies. An entity has at most one. It pauses while the entity is inactive, and is destroyed with
    // the entity.

    /// Gives the entity a soft body, which replaces any existing one. Returns false, and logs the cause, if
    /// the definition is rejected. Also returns false if nothing is being simulated.
    virtual bool add_soft_body(Entity entity, SoftBodyDefinition definition) = 0;
    virtual void remove_soft_body(Entity entity) = 0;

    /// Returns the positions of the vertices in world space, in the order of the definition. The result is
    /// empty if the entity has no soft body.
    [[nodiscard]] virtual std::vector<Vec3> soft_body_vertices(Entity entity) = 0;

    /// Moves a pinned vertex to that position during the next step.
    virtual void move_pinned_vertex(Entity entity, std::uint32_t vertex, const Vec3& position) = 0;

protected:
    ~Physics() = default;
};

}  // namespace tenon
