#include "enemy.hpp"

using tenon::Vec3;

Fighter* Enemy::hero() {
    hero_ = hero_ ? hero_ : world().find("Hero");
    auto* fighter = hero_.get<Fighter>();
    return fighter != nullptr && fighter->is_alive() ? fighter : nullptr;
}

void Enemy::on_fixed_update(float seconds) {
    auto& agent = *entity().get<tenon::navigation::NavAgent>();
    const Fighter* prey = hero();
    if (prey == nullptr || !is_alive()) {
        agent.destination.reset();
        return;
    }
    const Vec3 way = way_to(*prey);
    is_awake_ = is_awake_ || (glm::length(way) < sight && can_see(*prey));
    if (!is_awake_) {
        return;
    }
    const bool is_attacking = graph().state() == "Attack";
    rest_left_ = is_attacking ? rest_seconds : rest_left_ - seconds;
    agent.destination = is_attacking ? std::nullopt : goal(*prey);

    // It stops turning before the blow lands, so that the hero can step aside.
    if (!agent.destination && (!is_attacking || graph().cycles() < 0.3)) {
        turn_towards(way, 420 * seconds);
    }
    if (rest_left_ <= 0 && glm::length(way) < attack_distance && can_see(*prey)) {
        graph().play("Attack", {.fade = 0.1F});
    }
}

std::optional<Vec3> Enemy::goal(const Fighter& prey) {
    const bool is_in_range = glm::length(way_to(prey)) < 0.85F * attack_distance && can_see(prey);
    return is_in_range ? std::nullopt : std::optional{prey.position()};
}

void Enemy::on_hurt() {
    wake();
    if (staggers && graph().state() == "Attack") {
        graph().play("Move", {.fade = 0.1F});
    }
    health_bar->get<tenon::HudBar>()->value = health();
    health_bar->set_active(is_alive());
}
