// The functions of the system tenon.physics. Lua has them in the table with the same name.
#pragma once

#include <tenon/physics.hpp>
#include <tenon/system.hpp>

namespace tenon {

/// A QueryFilter and a maximum distance, with the layers given by name.
struct QueryOptions {
    float max_distance = 1000;
    std::optional<std::vector<std::string>> layers;
    std::vector<EntityRef> exclude;
    bool triggers = false;

    TENON_ATTRIBUTES(max_distance, layers, exclude, triggers)

    static void describe(Description<QueryOptions>& type) {
        type.attribute(&QueryOptions::max_distance)
            .tooltip("How far a cast goes. The default is 1000 metres.");
        type.attribute(&QueryOptions::layers)
            .tooltip("The names of the layers to hit. The default is all of them.");
        type.attribute(&QueryOptions::exclude).tooltip("The bodies to leave out.");
        type.attribute(&QueryOptions::triggers).tooltip("Whether triggers are hit too.");
    }
};

/// A Hit with attributes, so that a function can return it.
struct QueryHit {
    EntityRef entity;
    EntityRef collider;
    Vec3 point{0};
    Vec3 normal{0};
    float distance = 0;

    TENON_ATTRIBUTES(entity, collider, point, normal, distance)

    static void describe(Description<QueryHit>& type) {
        type.attribute(&QueryHit::entity).tooltip("The body that was hit.");
        type.attribute(&QueryHit::collider).tooltip("The entity that has the collider.");
        type.attribute(&QueryHit::point).tooltip("The point of the hit, in world space.");
        type.attribute(&QueryHit::normal).tooltip("The normal, pointing out of the body.");
        type.attribute(&QueryHit::distance).tooltip("How far the ray or the shape travelled.");
    }
};

/// Each function forwards its call to physics(), or to the entity's CharacterController.
class PhysicsFunctions : public SystemPlugin {
public:
    template <class System>
    static void describe_functions(Description<System>& type) {
        using Self = PhysicsFunctions;
        type.function("add_force", &Self::push<&Physics::add_force>)
            .parameters({"entity", "force"})
            .tooltip("Applies a force, in newtons, during the next fixed step.");
        type.function("add_force_at", &Self::push_at<&Physics::add_force_at>)
            .parameters({"entity", "force", "point"})
            .tooltip("Applies a force at a point in world space.");
        type.function("add_torque", &Self::push<&Physics::add_torque>)
            .parameters({"entity", "torque"})
            .tooltip("Applies a torque, in newton metres, during the next fixed step.");
        type.function("add_impulse", &Self::push<&Physics::add_impulse>)
            .parameters({"entity", "impulse"})
            .tooltip("Applies an impulse, in newton seconds. The velocity changes immediately.");
        type.function("add_impulse_at", &Self::push_at<&Physics::add_impulse_at>)
            .parameters({"entity", "impulse", "point"})
            .tooltip("Applies an impulse at a point in world space.");
        type.function("add_angular_impulse", &Self::push<&Physics::add_angular_impulse>)
            .parameters({"entity", "impulse"})
            .tooltip("Applies an angular impulse, in newton metre seconds.");
        type.function("velocity", &Self::velocity)
            .parameters({"entity"})
            .tooltip("Returns the velocity, in metres per second.");
        type.function("set_velocity", &Self::push<&Physics::set_velocity>)
            .parameters({"entity", "velocity"})
            .tooltip("Sets the velocity.");
        type.function("angular_velocity", &Self::angular_velocity)
            .parameters({"entity"})
            .tooltip("Returns the angular velocity, in degrees per second.");
        type.function("set_angular_velocity", &Self::push<&Physics::set_angular_velocity>)
            .parameters({"entity", "velocity"})
            .tooltip("Sets the angular velocity.");
        type.function("teleport", &Self::teleport)
            .parameters({"entity", "position", "rotation"})
            .tooltip("Moves the entity immediately. It hits nothing on the way, and gains no velocity.");
        type.function("is_asleep", &Self::is_asleep)
            .parameters({"entity"})
            .tooltip("Returns whether the body has come to rest.");
        type.function("wake", &Self::wake).parameters({"entity"}).tooltip("Wakes a sleeping body.");
        type.function("ignore_collisions", &Self::ignore_collisions)
            .parameters({"one", "other", "ignore"})
            .tooltip("Lets two bodies pass through each other. Pass false to undo that.");
        type.function("layer", &Self::layer)
            .parameters({"name"})
            .tooltip("Returns the number of the layer with that name.");
        type.function("gravity", &Self::gravity)
            .tooltip("Returns the gravity, in metres per second squared.");
        type.function("set_gravity", &Self::set_gravity).parameters({"gravity"}).tooltip("Sets the gravity.");
        type.function("raycast", &Self::raycast)
            .parameters({"origin", "direction", "options"})
            .tooltip("Casts a ray, and returns the first hit.");
        type.function("raycast_all", &Self::raycast_all)
            .parameters({"origin", "direction", "options"})
            .tooltip("Casts a ray, and returns one hit for each body along it, nearest first.");
        type.function("cast_sphere", &Self::cast_sphere)
            .parameters({"origin", "radius", "direction", "options"})
            .tooltip("Sweeps a sphere along a direction, and returns the first hit.");
        type.function("overlap_sphere", &Self::overlap_sphere)
            .parameters({"center", "radius", "options"})
            .tooltip("Returns one hit for each body that the sphere overlaps.");
        type.function("overlap_box", &Self::overlap_box)
            .parameters({"center", "size", "options"})
            .tooltip("Returns one hit for each body that the box overlaps.");
        type.function("touching", &Self::touching)
            .parameters({"entity"})
            .tooltip("Returns the points at which other bodies touch this body.");
        type.function("visitors", &Self::visitors)
            .parameters({"trigger"})
            .tooltip("Returns the bodies that are inside the trigger.");
        type.function("jump", &Self::jump)
            .parameters({"character", "speed"})
            .tooltip("Makes a character jump in the next step, even if it is not on the ground.");
        type.function("grounded", &Self::grounded)
            .parameters({"character"})
            .tooltip("Returns whether a character stood on the ground in the last step.");
        type.function("ground", &Self::ground)
            .parameters({"character"})
            .tooltip("Returns the entity that a character stood on in the last step.");
    }

private:
    template <auto Member>
    void push(Entity entity, const Vec3& vector) const {
        (physics().*Member)(entity, vector);
    }

    template <auto Member>
    void push_at(Entity entity, const Vec3& vector, const Vec3& point) const {
        (physics().*Member)(entity, vector, point);
    }

    [[nodiscard]] Vec3 velocity(Entity entity) const { return physics().velocity(entity); }
    [[nodiscard]] Vec3 angular_velocity(Entity entity) const { return physics().angular_velocity(entity); }
    void teleport(Entity entity, const Vec3& position, const std::optional<Vec3>& degrees) const;
    [[nodiscard]] bool is_asleep(Entity entity) const { return physics().is_asleep(entity); }
    void wake(Entity entity) const { physics().wake(entity); }
    void ignore_collisions(Entity one, Entity other, std::optional<bool> ignore) const;
    [[nodiscard]] int layer(std::string_view name) const { return physics().layer(name); }
    [[nodiscard]] Vec3 gravity() const { return physics().gravity(); }
    void set_gravity(const Vec3& gravity) const { physics().set_gravity(gravity); }

    [[nodiscard]] std::optional<QueryHit> raycast(const Vec3& origin, const Vec3& direction,
                                                  const QueryOptions& options) const;
    [[nodiscard]] std::vector<QueryHit> raycast_all(const Vec3& origin, const Vec3& direction,
                                                    const QueryOptions& options) const;
    [[nodiscard]] std::optional<QueryHit> cast_sphere(const Vec3& origin, float radius, const Vec3& direction,
                                                      const QueryOptions& options) const;
    [[nodiscard]] std::vector<QueryHit> overlap_sphere(const Vec3& center, float radius,
                                                       const QueryOptions& options) const;
    [[nodiscard]] std::vector<QueryHit> overlap_box(const Vec3& center, const Vec3& size,
                                                    const QueryOptions& options) const;
    [[nodiscard]] std::vector<QueryHit> touching(Entity entity) const;
    [[nodiscard]] std::vector<Entity> visitors(Entity trigger) const { return physics().visitors(trigger); }

    void jump(Entity character, float speed) const;
    [[nodiscard]] bool grounded(Entity character) const;
    [[nodiscard]] Entity ground(Entity character) const;

    [[nodiscard]] QueryFilter filter_of(const QueryOptions& options) const;
};

}  // namespace tenon
