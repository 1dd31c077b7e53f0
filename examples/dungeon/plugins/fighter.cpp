#include "fighter.hpp"

#include <tenon/characters/ragdoll.hpp>
#include <tenon/smoothing.hpp>

using tenon::Vec3;

TENON_DATA(Item);

void Fighter::wound(float amount, std::optional<Vec3> push) {
    if (!is_alive()) {
        return;
    }
    wounds += amount;
    const Vec3 chest = transform().to_world_point({0, 1.2F, 0});
    world().spawn(hit_effect, [&](tenon::Entity effect) { effect.transform().set_position(chest); });
    if (is_alive()) {
        graph().trigger("flinch");
        physics().set_velocity(entity(), push.value_or(Vec3{0}) / transform().scale().y);
    } else {
        const Vec3 blow = push.value_or(-transform().forward()) + Vec3{0, 2, 0};
        entity().get_in_children<tenon::characters::Ragdoll>()->add_impulse(25.0F * blow, chest);
        on_died.invoke(*this, entity());
    }
    on_hurt();
}

void Fighter::on_update(float /*seconds*/) {
    const Vec3 velocity = entity().read<tenon::CharacterController>()->velocity();
    graph().set_number("speed", std::hypot(velocity.x, velocity.z) / transform().scale().y);
    graph().set_number("swing_speed", weapon->swing_speed);
    if (hand && hand->read<tenon::MeshRenderer>()->mesh != weapon->model) {
        hand->get<tenon::MeshRenderer>()->mesh = weapon->model;
    }
}

void Fighter::on_clip_event(const tenon::ClipEvent& event) {
    if (event.name == "strike" && is_alive()) {
        strike();
    }
}

bool Fighter::can_see(const Fighter& other) {
    const Vec3 way = other.position() - position();
    const auto hits = physics().raycast_all(position() + Vec3{0, 1.3F, 0}, way, glm::length(way));
    return std::ranges::all_of(hits, [](const tenon::Hit& hit) { return hit.entity.has<Fighter>(); });
}

void Fighter::turn_towards(const Vec3& direction, float most_degrees) {
    if (glm::length(direction) > 0.01F) {
        transform().set_rotation(
            tenon::move_towards(transform().rotation(), tenon::look_rotation(direction), most_degrees));
    }
}

void Fighter::swing_at(Fighter& other) {
    const Vec3 way = way_to(other);
    const float gap = glm::length(way) - other.entity().read<tenon::CharacterController>()->radius;
    if (gap < weapon->reach && glm::dot(way, transform().forward()) > 0 && can_see(other)) {
        other.hurt(weapon->damage, 4.0F * glm::normalize(way));
    }
}
