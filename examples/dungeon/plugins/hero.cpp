#include "enemy.hpp"

#include <tenon/effects/trail.hpp>
#include <tenon/gameplay/orbit_camera.hpp>
#include <tenon/smoothing.hpp>

using tenon::Vec3;

/// The player's knight. The graph's upper layer swings the weapon, so the legs keep running. A roll moves the
/// knight by root motion, and nothing can hurt them during it.
class Hero : public Fighter {
public:
    tenon::ComponentRef<tenon::gameplay::OrbitCamera> camera;
    float speed = 4.5F;
    tenon::SoundRef swing_sound;
    TENON_DERIVED_ATTRIBUTES(Fighter, camera, speed, swing_sound)

    static void describe(tenon::Description<Hero>& type) {
        describe_fighter(type);
        type.icon("shield-halved");
    }

    void on_fixed_update(float seconds) override {
        if (!is_alive()) {
            return;
        }
        const Vec3 direction = camera->ground_direction(input().direction("move_x", "move_y"));
        const bool is_swinging = graph().state("Arms") == "Slash";
        hand->get_in_children<tenon::effects::Trail>()->emitting = is_swinging;

        const float pace = is_dodging() ? 0 : is_swinging ? 0.55F : 1;
        Vec3& velocity = entity().get<tenon::CharacterController>()->walk_velocity;
        velocity = tenon::move_towards(velocity, direction * speed * pace, 40 * seconds);
        if (is_dodging()) {
            return;
        }
        const Enemy* aim = is_swinging ? nearest_enemy() : nullptr;
        turn_towards(aim != nullptr ? way_to(*aim) : direction, 900 * seconds);

        if (input().pressed("roll")) {
            turn_towards(direction, 180);
            graph().play("Roll", {.fade = 0.05F});
            graph().play("Ready", {.layer = "Arms", .fade = 0.05F});
        } else if (!is_swinging && (input().pressed("attack") || input().held("attack"))) {
            graph().play("Slash", {.layer = "Arms", .fade = 0.06F});
            world().audio().play(swing_sound, {.pitch = world().random().range(0.9F, 1.15F)});
        }
    }

    // A cutscene disables this component.
    void on_disable() override {
        entity().get<tenon::CharacterController>()->walk_velocity = Vec3{0};
        graph().set_number("speed", 0);
    }

private:
    [[nodiscard]] bool is_dodging() const override { return graph().state() == "Roll"; }

    /// The hero turns to this enemy while swinging, so that the player need not aim exactly.
    [[nodiscard]] const Enemy* nearest_enemy() {
        const Enemy* nearest = nullptr;
        float least = weapon->reach + 2;
        world().each<const Enemy>([&](tenon::Entity, const Enemy& enemy) {
            if (const float distance = glm::length(way_to(enemy)); enemy.is_alive() && distance < least) {
                least = distance;
                nearest = &enemy;
            }
        });
        return nearest;
    }

    void strike() override {
        for (const tenon::Entity enemy : world().entities_with<Enemy>()) {
            if (enemy.active_in_hierarchy()) {
                swing_at(*enemy.get<Enemy>());
            }
        }
    }
};
TENON_COMPONENT(Hero, "Dungeon/Hero");
