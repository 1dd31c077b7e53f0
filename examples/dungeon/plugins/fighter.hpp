#pragma once

#include "item.hpp"

#include <tenon/call_list.hpp>
#include <tenon/characters/animation_controller.hpp>

/// What the hero and the enemies have in common: health, a weapon, and a body that falls as a ragdoll.
class Fighter : public tenon::ComponentPlugin {
public:
    float max_health = 100;
    float wounds = 0;
    tenon::DataRef<Item> weapon;
    tenon::EntityRef hand;  ///< The entity that draws the weapon.
    tenon::PrefabRef hit_effect;
    tenon::CallList on_died;
    TENON_ATTRIBUTES(max_health, wounds, weapon, hand, hit_effect, on_died)

    /// Declares the functions that traps, shrines and scripts call.
    template <class Derived>
    static void describe_fighter(tenon::Description<Derived>& type) {
        type.function("hurt", &Derived::hurt).parameters({"amount", "push"});
        type.function("kill", &Derived::kill).tooltip("Kills it, even in the middle of a roll.");
        type.function("heal", &Derived::heal).parameters({"amount"});
        type.function("health", &Derived::health).tooltip("Returns the health that is left, from 0 to 1.");
    }

    /// `push` is a velocity.
    void hurt(float amount, std::optional<tenon::Vec3> push) {
        if (!is_dodging()) {
            wound(amount, push);
        }
    }
    void kill() { wound(max_health, {}); }
    void heal(float amount) { wounds = is_alive() ? std::max(wounds - amount, 0.0F) : wounds; }
    [[nodiscard]] float health() const { return std::max(1 - (wounds / max_health), 0.0F); }
    [[nodiscard]] bool is_alive() const { return wounds < max_health; }
    [[nodiscard]] tenon::Vec3 position() const { return entity().read_transform().world_position(); }

    void on_update(float seconds) override;
    void on_clip_event(const tenon::ClipEvent& event) override;

protected:
    /// The weapon has reached the point of its swing at which it hits.
    virtual void strike() = 0;
    virtual void on_hurt() {}
    [[nodiscard]] virtual bool is_dodging() const { return false; }

    [[nodiscard]] tenon::characters::AnimationController& graph() const {
        return *entity().get_in_children<tenon::characters::AnimationController>();
    }

    /// Returns the level offset from this fighter to the other one.
    [[nodiscard]] tenon::Vec3 way_to(const Fighter& other) const {
        return (other.position() - position()) * tenon::Vec3{1, 0, 1};
    }

    [[nodiscard]] bool can_see(const Fighter& other);
    void turn_towards(const tenon::Vec3& direction, float most_degrees);

    /// Hurts the other fighter if it is in front, and within the weapon's reach.
    void swing_at(Fighter& other);

private:
    void wound(float amount, std::optional<tenon::Vec3> push);
};
