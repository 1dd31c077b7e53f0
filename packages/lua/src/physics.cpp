// tenon.physics.
#include "binding.hpp"
#include "components.hpp"
#include "libraries.hpp"

#include <tenon/components/character_controller.hpp>

namespace tenon::lua {
namespace {

struct Query {
    Query(Physics& physics, const Any& table) {
        const Options given{table, {"max_distance", "layers", "exclude", "triggers"}};
        given.take("max_distance", max_distance);
        given.take("exclude", filter.exclude);
        given.take("triggers", filter.triggers);
        if (const auto names = given.get<std::optional<std::vector<std::string>>>("layers")) {
            filter.layers = {};
            for (const std::string& name : *names) {
                filter.layers |= layer_bit(physics.layer(name));
            }
        }
    }

    float max_distance = 1000;
    QueryFilter filter;
};

template <auto Cast>
auto cast_ray(Physics& physics, Vec3 origin, Vec3 direction, Any options) {
    const Query query{physics, options};
    return (physics.*Cast)(origin, direction, query.max_distance, query.filter);
}

std::optional<Hit> cast_sphere(Physics& physics, Vec3 origin, float radius, Vec3 direction, Any options) {
    const Query query{physics, options};
    return physics.cast_shape(QueryShape::sphere(radius), origin, direction, query.max_distance,
                              query.filter);
}

std::vector<Hit> overlap_sphere(Physics& physics, Vec3 center, float radius, Any options) {
    return physics.overlap(QueryShape::sphere(radius), center, Query{physics, options}.filter);
}

std::vector<Hit> overlap_box(Physics& physics, Vec3 center, Vec3 size, Any options) {
    return physics.overlap(QueryShape::box(size), center, Query{physics, options}.filter);
}

void teleport(Physics& physics, Entity entity, Vec3 position, std::optional<Vec3> degrees) {
    physics.teleport(entity, position, degrees.transform(from_euler_angles));
}

}  // namespace

void push(lua_State* lua, const Hit& hit) {
    lua_createtable(lua, 0, 5);
    set_field(lua, "entity", hit.entity);
    set_field(lua, "collider", hit.collider);
    set_field(lua, "point", hit.point);
    set_field(lua, "normal", hit.normal);
    set_field(lua, "distance", hit.distance);
}

void open_physics(lua_State* lua) {
    const Section section{lua, "physics"};
    bind<&Physics::add_force>(lua, "add_force");
    bind<&Physics::add_force_at>(lua, "add_force_at");
    bind<&Physics::add_torque>(lua, "add_torque");
    bind<&Physics::add_impulse>(lua, "add_impulse");
    bind<&Physics::add_impulse_at>(lua, "add_impulse_at");
    bind<&Physics::add_angular_impulse>(lua, "add_angular_impulse");
    bind<&Physics::velocity>(lua, "velocity");
    bind<&Physics::set_velocity>(lua, "set_velocity");
    bind<&Physics::angular_velocity>(lua, "angular_velocity");
    bind<&Physics::set_angular_velocity>(lua, "set_angular_velocity");
    bind<teleport>(lua, "teleport");
    bind<&Physics::is_asleep>(lua, "is_asleep");
    bind<&Physics::wake>(lua, "wake");
    bind<+[](Physics& physics, Entity one, Entity other, std::optional<bool> ignore) {
        physics.ignore_collisions(one, other, ignore.value_or(true));
    }>(lua, "ignore_collisions");
    bind<&Physics::layer>(lua, "layer");
    bind<&Physics::gravity>(lua, "gravity");
    bind<&Physics::set_gravity>(lua, "set_gravity");
    bind<cast_ray<&Physics::raycast>>(lua, "raycast");
    bind<cast_ray<&Physics::raycast_all>>(lua, "raycast_all");
    bind<cast_sphere>(lua, "cast_sphere");
    bind<overlap_sphere>(lua, "overlap_sphere");
    bind<overlap_box>(lua, "overlap_box");
    bind<&Physics::touching>(lua, "touching");
    bind<&Physics::visitors>(lua, "visitors");

    using Character = CharacterController;
    bind<+[](Entity entity, float speed) { required_component<Character>(entity).jump(speed); }>(lua, "jump");
    bind<+[](Entity entity) { return required_component<Character>(entity).grounded(); }>(lua, "grounded");
    bind<+[](Entity entity) { return required_component<Character>(entity).ground(); }>(lua, "ground");
}

}  // namespace tenon::lua
