// Pushing bodies about, asking where they are, and hearing what they do. A plugin reaches this as physics().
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

/// Two bodies that touch. Of a contact that ended only `a` and `b` are known, and either may be gone: it then
/// reads as empty, but still equals the handle that the contact began with.
struct Contact {
    /// The dynamic body; where both or neither are, the one made later. An environment box has no entity.
    Entity a;
    Entity b;

    /// The parts that touch: the bodies' entities, or ones below them.
    Entity collider_a;
    Entity collider_b;

    Vec3 point{0};      ///< In the world.
    Vec3 normal{0};     ///< From `b` into `a`.
    float speed = 0;    ///< At which they closed along the normal, in metres a second.
    float impulse = 0;  ///< That speed times their reduced mass, in newton seconds.

    /// For a callback, which may be on either side: `contact.other(entity())`.
    [[nodiscard]] Entity other(Entity self) const { return self == a ? b : a; }
    [[nodiscard]] Vec3 normal_into(Entity self) const { return self == a ? normal : -normal; }
};

/// On an exit either entity may be gone, as in a Contact.
struct TriggerEvent {
    Entity trigger;  ///< The entity with the trigger's Collider.
    Entity visitor;  ///< The body that entered or left.

    [[nodiscard]] Entity other(Entity self) const { return self == trigger ? visitor : trigger; }
};

/// What a subscription hears, from all bodies of the world. Fill in any of them.
struct PhysicsHandlers {
    std::function<void(const Contact&)> contact_began;
    std::function<void(const Contact&)> contact_persisted;
    std::function<void(const Contact&)> contact_ended;
    std::function<void(const TriggerEvent&)> trigger_entered;
    std::function<void(const TriggerEvent&)> trigger_exited;
    std::function<void(Entity)> slept;
    std::function<void(Entity)> woke;
};

enum class PhysicsSubscription : std::uint64_t {};

/// A static slab that belongs to no entity, such as a surface that a headset detected.
struct EnvironmentBox {
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};
    Vec3 size{1};  ///< Full extents.
    float friction = 0.5F;
    float restitution = 0;
    int layer = 0;

    bool operator==(const EnvironmentBox&) const = default;
};

/// A function that takes an entity acts on the nearest RigidBody or CharacterController on it or above it,
/// even one added in the same callback. Vectors and points are in the world's axes.
///
/// Every call is safe. Forces and impulses do nothing unless a dynamic body is being simulated, and a value
/// that is not finite is refused with an error that names the entity.
class Physics {
public:
    // Pushing and placing.

    /// Newtons, acting throughout the next fixed step. For a steady push, call these from on_fixed_update.
    virtual void add_force(Entity entity, const Vec3& force) = 0;
    virtual void add_force_at(Entity entity, const Vec3& force, const Vec3& point) = 0;

    /// Newton metres, acting throughout the next fixed step.
    virtual void add_torque(Entity entity, const Vec3& torque) = 0;

    /// Newton seconds. The velocity changes at once. One that points up throws a character too.
    virtual void add_impulse(Entity entity, const Vec3& impulse) = 0;
    virtual void add_impulse_at(Entity entity, const Vec3& impulse, const Vec3& point) = 0;

    /// Newton metre seconds.
    virtual void add_angular_impulse(Entity entity, const Vec3& impulse) = 0;

    /// Of the centre of mass, in metres a second. Zero where there is no body.
    [[nodiscard]] virtual Vec3 velocity(Entity entity) const = 0;
    virtual void set_velocity(Entity entity, const Vec3& velocity) = 0;

    /// Degrees a second.
    [[nodiscard]] virtual Vec3 angular_velocity(Entity entity) const = 0;
    virtual void set_angular_velocity(Entity entity, const Vec3& velocity) = 0;

    /// Puts that very entity there at once, with the kinematic bodies and triggers below it. They hit nothing
    /// on the way and gain no velocity, and the next query sees them.
    virtual void teleport(Entity entity, const Vec3& position, const std::optional<Quat>& rotation = {}) = 0;

    /// A dynamic body that has come to rest sleeps, at no cost, until something disturbs it.
    [[nodiscard]] virtual bool is_asleep(Entity entity) = 0;
    virtual void wake(Entity entity) = 0;

    // What meets what.

    /// Lets two bodies pass through each other, and through each other's triggers: a shot and its shooter. It
    /// lasts until it is taken back or either entity is destroyed.
    virtual void ignore_collisions(Entity one, Entity other, bool ignore = true) = 0;

    /// The number of the layer that the project's settings give that name. An unknown name is an error, and
    /// gives -1, whose layer_bit() is empty.
    [[nodiscard]] virtual int layer(std::string_view name) = 0;
    [[nodiscard]] virtual bool layers_collide(int one, int other) const = 0;
    virtual void set_layers_collide(int one, int other, bool collide) = 0;

    [[nodiscard]] virtual Vec3 gravity() const = 0;
    virtual void set_gravity(const Vec3& gravity) = 0;

    /// The project's, with the gravity and the layer matrix as they are now.
    [[nodiscard]] virtual const PhysicsSettings& settings() const = 0;

    /// Replaces all environment boxes. Those that are there already stay as they are, and wake nothing.
    virtual void set_environment_boxes(std::span<const EnvironmentBox> boxes) = 0;

    // Queries. They see every change made so far, but for the move of a kinematic body, which takes a step.

    /// The first body in the way. `direction` may have any length. The ray passes out of a shape that it
    /// starts in. With no backend, as in edit mode, it hits the triangles that are drawn.
    [[nodiscard]] virtual std::optional<Hit> raycast(const Vec3& origin, const Vec3& direction,
                                                     float max_distance = 1000,
                                                     const QueryFilter& filter = {}) = 0;

    /// A hit for each body in the way, the nearest first.
    [[nodiscard]] virtual std::vector<Hit> raycast_all(const Vec3& origin, const Vec3& direction,
                                                       float max_distance = 1000,
                                                       const QueryFilter& filter = {}) = 0;

    /// The first body that the shape would hit. One that it overlaps and moves into is hit at distance 0.
    [[nodiscard]] virtual std::optional<Hit> cast_shape(const QueryShape& shape, const Vec3& origin,
                                                        const Vec3& direction, float max_distance = 1000,
                                                        const QueryFilter& filter = {}) = 0;

    /// A hit for each body that the shape overlaps there.
    [[nodiscard]] virtual std::vector<Hit> overlap(const QueryShape& shape, const Vec3& position,
                                                   const QueryFilter& filter = {}) = 0;

    /// The points at which other bodies touch this one now, asleep or not.
    [[nodiscard]] virtual std::vector<Hit> touching(Entity entity) = 0;

    /// The bodies that have entered the trigger on that very entity and not left, the earliest first.
    [[nodiscard]] virtual std::vector<Entity> visitors(Entity trigger) = 0;

    // Events. They come after each fixed step, on the thread that runs all callbacks, in the same order on
    // every run. A component hears of its own entity through on_contact_began and the like.

    /// It lasts until `owner` is detached, and is silent while that is inactive. Subscribe in on_start, which
    /// runs again after a reload.
    virtual PhysicsSubscription subscribe(Plugin& owner, PhysicsHandlers handlers) = 0;
    virtual void unsubscribe(PhysicsSubscription subscription) = 0;

    /// How many events so far did not fit within the setting max_events.
    [[nodiscard]] virtual std::uint64_t dropped_events() const = 0;

    // Soft bodies. An entity has one at most, which pauses while it is inactive and ends with it.

    /// Replaces the one that it has. False if it is refused, with the cause logged, or nothing is simulated.
    virtual bool add_soft_body(Entity entity, SoftBodyDefinition definition) = 0;
    virtual void remove_soft_body(Entity entity) = 0;

    /// In the world, and in the order given. Empty if it has no soft body.
    [[nodiscard]] virtual std::vector<Vec3> soft_body_vertices(Entity entity) = 0;

    /// Takes a pinned vertex there during the next step.
    virtual void move_pinned_vertex(Entity entity, std::uint32_t vertex, const Vec3& position) = 0;

protected:
    ~Physics() = default;
};

}  // namespace tenon
