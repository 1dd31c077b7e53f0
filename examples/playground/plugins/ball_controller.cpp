// Edit this file and save it. The editor compiles and hot reloads it, and keeps the ball's values.
#include <tenon/tenon.hpp>

using tenon::Key;
using tenon::Vec3;

/// Steers its entity's RigidBody with WASD or the arrow keys. Space jumps.
class BallController : public tenon::ComponentPlugin {
public:
    float force = 160;     // newtons
    float jump_speed = 6;  // metres per second
    TENON_ATTRIBUTES(force, jump_speed)

    static void describe(tenon::Description<BallController>& description) {
        description.attribute(&BallController::force).range(0, 500).tooltip("How hard the keys push");
        description.attribute(&BallController::jump_speed).range(0, 15);
    }

    void on_start() override { home_ = transform().world_position(); }

    void on_fixed_update(float /*seconds*/) override {
        physics().add_force(entity(), force * steering());

        const Vec3 velocity = physics().velocity(entity());
        if (input().pressed(Key::space) && glm::abs(velocity.y) < 0.05F) {
            physics().set_velocity(entity(), {velocity.x, jump_speed, velocity.z});
        }
        if (transform().world_position().y < home_.y - 20) {  // The ball fell off the edge.
            transform().set_world_position(home_);
            physics().set_velocity(entity(), Vec3{0});
            physics().set_angular_velocity(entity(), Vec3{0});
        }
    }

private:
    /// Returns the input direction as a horizontal unit vector, or zero if there is none.
    [[nodiscard]] Vec3 steering() const {
        const Vec3 keys{input().axis(Key::a, Key::d) + input().axis(Key::left, Key::right), 0,
                        input().axis(Key::w, Key::s) + input().axis(Key::up, Key::down)};
        return keys == Vec3{0} ? keys : glm::normalize(keys);
    }

    Vec3 home_{0};
};
TENON_COMPONENT(BallController, "Game/Ball Controller");
