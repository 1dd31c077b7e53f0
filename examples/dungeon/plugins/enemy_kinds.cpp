#include "enemy.hpp"

#include <tenon/navigation/navigation.hpp>

using tenon::Vec3;

/// Runs up to the hero, and slashes.
class Skeleton : public Enemy {
public:
    static void describe(tenon::Description<Skeleton>& type) { describe_enemy(type); }

private:
    void strike() override {
        if (Fighter* prey = hero()) {
            swing_at(*prey);
        }
    }
};
TENON_COMPONENT(Skeleton, "Dungeon/Skeleton");

/// Casts spells from a distance, and backs away from the hero.
class Cultist : public Enemy {
public:
    tenon::PrefabRef spell;
    float safe_distance = 4;
    TENON_DERIVED_ATTRIBUTES(Enemy, spell, safe_distance)

    static void describe(tenon::Description<Cultist>& type) { describe_enemy(type); }

private:
    std::optional<Vec3> goal(const Fighter& prey) override {
        const Vec3 way = way_to(prey);
        if (glm::length(way) > safe_distance) {
            return Enemy::goal(prey);
        }
        return world().service<tenon::navigation::Navigation>()->nearest_point(position() - way, 2);
    }

    void strike() override {
        world().spawn(spell, [this](tenon::Entity bolt) {
            bolt.transform().set_position(transform().to_world_point({0, 1.3F, -0.8F}));
            bolt.transform().set_rotation(transform().rotation());
        });
    }
};
TENON_COMPONENT(Cultist, "Dungeon/Cultist");

/// Slams the floor. A circle shows where, so that the hero has time to roll out of it.
class Brute : public Enemy {
public:
    tenon::EntityRef warning;
    tenon::PrefabRef shock_wave;
    TENON_DERIVED_ATTRIBUTES(Enemy, warning, shock_wave)

    static void describe(tenon::Description<Brute>& type) { describe_enemy(type); }

    void on_late_update(float /*seconds*/) override {
        warning->set_active(is_alive() && graph().state() == "Attack" && graph().cycles() < 0.55);
    }

private:
    void strike() override {
        const Vec3 center = warning->transform().world_position();
        world().spawn(shock_wave, [&](tenon::Entity wave) { wave.transform().set_position(center); });
        const float radius = weapon->reach * transform().scale().y;
        if (Fighter* prey = hero(); prey != nullptr && glm::distance(prey->position(), center) < radius) {
            prey->hurt(weapon->damage, 7.0F * transform().forward());
        }
    }
};
TENON_COMPONENT(Brute, "Dungeon/Brute");
