#include <tenon/tenon.hpp>

using tenon::Key;
using tenon::Vec3;

/// Steers its entity's CharacterController with WASD. Space jumps, and F throws a ball.
class Walker : public tenon::ComponentPlugin {
public:
    float speed = 4;         // metres per second
    float jump_speed = 5;    // metres per second
    float throw_speed = 16;  // metres per second
    tenon::PrefabRef ball;
    TENON_ATTRIBUTES(speed, jump_speed, throw_speed, ball)

    void on_start() override { home_ = transform().world_position(); }

    void on_fixed_update(float /*seconds*/) override {
        auto* character = entity().get<tenon::CharacterController>();
        if (character == nullptr) {
            return;
        }
        const Vec3 keys{input().axis(Key::a, Key::d), 0, input().axis(Key::w, Key::s)};
        character->walk_velocity = Vec3{0};
        if (keys != Vec3{0}) {
            character->walk_velocity = speed * glm::normalize(keys);
            transform().set_world_rotation(glm::quatLookAt(glm::normalize(keys), {0, 1, 0}));
        }
        if (input().pressed(Key::space) && character->grounded()) {
            character->jump(jump_speed);
        }
        if (input().pressed(Key::f)) {
            throw_ball();
        }
        if (transform().world_position().y < home_.y - 20) {  // The character fell off the edge.
            physics().teleport(entity(), home_);
        }
    }

private:
    /// The ball spawns inside the character, so collisions between the two are turned off.
    void throw_ball() {
        const Vec3 hand = transform().world_position();
        const tenon::Entity thrown =
            world().spawn(ball, [&](tenon::Entity root) { root.transform().set_position(hand); });
        physics().ignore_collisions(thrown, entity());
        physics().set_velocity(thrown, (throw_speed * transform().forward()) + Vec3{0, 1.5F, 0});
    }

    Vec3 home_{0};
};
TENON_COMPONENT(Walker, "Game/Walker");
