// A component with actions, which appear as buttons in the Inspector.
#include "spawn_point.hpp"

/// Rolls its entity's RigidBody with WASD. Space jumps.
class PlayerController : public tenon::ComponentPlugin {
public:
    Team team = Team::red;
    float force = 25;      // newtons
    float jump_speed = 6;  // metres per second
    TENON_ATTRIBUTES(team, force, jump_speed)

    static void describe(tenon::Description<PlayerController>& type) {
        type.icon("gamepad");
        type.attribute(&PlayerController::force).range(0, 100).step(5).tooltip("How hard the keys push");
        type.attribute(&PlayerController::jump_speed).label("Jump").range(0, 15);
        type.action("Jump", &PlayerController::jump, "Try it during play");
        type.action("Respawn", &PlayerController::respawn, "Moves it to its team's spawn point");
    }

    void on_fixed_update(float /*seconds*/) override {
        using tenon::Key;
        physics().add_force(
            entity(), force * tenon::Vec3{input().axis(Key::a, Key::d), 0, input().axis(Key::w, Key::s)});
        if (input().pressed(Key::space) && glm::abs(physics().velocity(entity()).y) < 0.05F) {
            jump();
        }
        if (transform().world_position().y < -10) {
            respawn();
        }
    }

private:
    void jump() {
        const tenon::Vec3 velocity = physics().velocity(entity());
        physics().set_velocity(entity(), {velocity.x, jump_speed, velocity.z});
    }

    void respawn() {
        for (const tenon::Entity& point : world().entities_with<SpawnPointEntity>()) {
            if (point.read<SpawnPointEntity>()->team == team) {
                transform().set_world_position(point.transform().world_position());
                physics().set_velocity(entity(), {0, 0, 0});
                return;
            }
        }
        log_warning("its team has no spawn point");
    }
};
TENON_COMPONENT(PlayerController, "Game/Player Controller");
