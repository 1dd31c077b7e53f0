// A starter component. Edit it and save: the editor compiles and hot reloads it, and keeps your values.
#include <tenon/tenon.hpp>

/// Rolls its entity's RigidBody with WASD or the arrow keys. Space jumps.
class RollingBall : public tenon::ComponentPlugin {
public:
    float force = 30;      // newtons
    float jump_speed = 5;  // metres per second

    // The members listed here are saved with the scene and shown in the Inspector.
    TENON_ATTRIBUTES(force, jump_speed)

    void on_start() override { home_ = transform().world_position(); }

    void on_fixed_update(float /*seconds*/) override {
        using tenon::Key;
        const tenon::Vec3 direction{input().axis(Key::a, Key::d) + input().axis(Key::left, Key::right), 0,
                                    input().axis(Key::w, Key::s) + input().axis(Key::up, Key::down)};
        if (direction != tenon::Vec3{0}) {
            physics().add_force(entity(), glm::normalize(direction) * force);
        }

        const tenon::Vec3 velocity = physics().velocity(entity());
        if (input().pressed(Key::space) && glm::abs(velocity.y) < 0.05F) {
            physics().set_velocity(entity(), {velocity.x, jump_speed, velocity.z});
        }

        // If the ball falls off the edge, put it back at the start.
        if (transform().world_position().y < home_.y - 20) {
            transform().set_world_position(home_);
            physics().set_velocity(entity(), {0, 0, 0});
            physics().set_angular_velocity(entity(), {0, 0, 0});
        }
    }

private:
    tenon::Vec3 home_{0};
};
TENON_COMPONENT(RollingBall, "Game/Rolling Ball");
