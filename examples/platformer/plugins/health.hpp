#pragma once

#include "events.hpp"

/// Loses health on each Damage event, and sends Died when the health reaches zero.
class Health : public tenon::ComponentPlugin {
public:
    int maximum = 3;
    float safe_seconds = 0;  ///< How long the entity is invulnerable after a hit.
    tenon::ComponentRef<tenon::HudBar> bar;
    tenon::SoundRef hit_sound;
    TENON_ATTRIBUTES(maximum, safe_seconds, bar, hit_sound)

    void on_start() override {
        listen<Damage>([this](const Damage& damage) { take(damage.amount); });
        show();
    }

    void restore() {
        lost_ = 0;
        show();
    }

private:
    void take(int amount) {
        if (world().time() < safe_until_ || lost_ >= maximum) {
            return;
        }
        safe_until_ = world().time() + safe_seconds;
        lost_ += amount;
        show();
        world().audio().play(hit_sound, {.position = transform().world_position(), .min_distance = 10});
        if (lost_ >= maximum) {
            entity().send(Died{});
        }
    }

    void show() const {
        if (bar) {
            bar->value = 1 - (static_cast<float>(lost_) / static_cast<float>(maximum));
        }
    }

    int lost_ = 0;
    double safe_until_ = 0;
    TENON_STATE(lost_, safe_until_)
};
TENON_COMPONENT(Health, "Game/Health");
