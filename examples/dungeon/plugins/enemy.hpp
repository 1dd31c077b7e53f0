#pragma once

#include "fighter.hpp"

#include <tenon/navigation/nav_agent.hpp>

/// Waits until it sees the hero, and then closes in and attacks. Each kind of enemy has its own strike().
class Enemy : public Fighter {
public:
    float sight = 11;
    float attack_distance = 1.9F;
    float rest_seconds = 1.2F;  ///< Between two attacks.
    bool staggers = true;       ///< Whether a hit interrupts its attack.
    tenon::EntityRef health_bar;
    TENON_DERIVED_ATTRIBUTES(Fighter, sight, attack_distance, rest_seconds, staggers, health_bar)
    TENON_STATE(is_awake_, rest_left_)

    template <class Derived>
    static void describe_enemy(tenon::Description<Derived>& type) {
        describe_fighter(type);
        type.icon("skull");
        type.function("wake", &Derived::wake).tooltip("Makes it go for the hero, without having seen them.");
    }

    void wake() { is_awake_ = true; }
    void on_fixed_update(float seconds) override;

protected:
    /// Returns where to go while it is not attacking, or nothing to stand still.
    [[nodiscard]] virtual std::optional<tenon::Vec3> goal(const Fighter& prey);
    void on_hurt() override;

    /// Returns the hero, or null if they are dead.
    [[nodiscard]] Fighter* hero();

private:
    bool is_awake_ = false;
    float rest_left_ = 0;
    tenon::Entity hero_;
};
