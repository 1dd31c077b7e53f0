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
};

/// A Hit with attributes, so that a function can return it.
struct QueryHit {
    EntityRef entity;
    EntityRef collider;
    Vec3 point{0};
    Vec3 normal{0};
    float distance = 0;

    TENON_ATTRIBUTES(entity, collider, point, normal, distance)
};

/// Each function forwards its call to physics(), or to the entity's CharacterController.
class PhysicsFunctions : public SystemPlugin {
public:
    template <class System>
    static void describe_functions(Description<System>& type) {
        using Self = PhysicsFunctions;
        type.function("add_force", &Self::push<&Physics::add_force>).parameters({"entity", "force"});
        type.function("add_force_at", &Self::push_at<&Physics::add_force_at>)
            .parameters({"entity", "force", "point"});
        type.function("add_torque", &Self::push<&Physics::add_torque>).parameters({"entity", "torque"});
        type.function("add_impulse", &Self::push<&Physics::add_impulse>).parameters({"entity", "impulse"});
        type.function("add_impulse_at", &Self::push_at<&Physics::add_impulse_at>)
            .parameters({"entity", "impulse", "point"});
        type.function("add_angular_impulse", &Self::push<&Physics::add_angular_impulse>)
            .parameters({"entity", "impulse"});
        type.function("velocity", &Self::velocity).parameters({"entity"});
        type.function("set_velocity", &Self::push<&Physics::set_velocity>).parameters({"entity", "velocity"});
        type.function("angular_velocity", &Self::angular_velocity).parameters({"entity"});
        type.function("set_angular_velocity", &Self::push<&Physics::set_angular_velocity>)
            .parameters({"entity", "velocity"});
        type.function("teleport", &Self::teleport).parameters({"entity", "position", "rotation"});
        type.function("is_asleep", &Self::is_asleep).parameters({"entity"});
        type.function("wake", &Self::wake).parameters({"entity"});
        type.function("ignore_collisions", &Self::ignore_collisions).parameters({"one", "other", "ignore"});
        type.function("layer", &Self::layer).parameters({"name"});
        type.function("gravity", &Self::gravity);
        type.function("set_gravity", &Self::set_gravity).parameters({"gravity"});
        type.function("raycast", &Self::raycast).parameters({"origin", "direction", "options"});
        type.function("raycast_all", &Self::raycast_all).parameters({"origin", "direction", "options"});
        type.function("cast_sphere", &Self::cast_sphere)
            .parameters({"origin", "radius", "direction", "options"});
        type.function("overlap_sphere", &Self::overlap_sphere).parameters({"center", "radius", "options"});
        type.function("overlap_box", &Self::overlap_box).parameters({"center", "size", "options"});
        type.function("touching", &Self::touching).parameters({"entity"});
        type.function("visitors", &Self::visitors).parameters({"trigger"});
        type.function("jump", &Self::jump).parameters({"character", "speed"});
        type.function("grounded", &Self::grounded).parameters({"character"});
        type.function("ground", &Self::ground).parameters({"character"});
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
