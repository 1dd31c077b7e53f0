#include <tenon/tenon.hpp>

#include <cmath>

/// Trails its target, at the distance that it has from it when play begins.
class FollowCamera : public tenon::ComponentPlugin {
public:
    tenon::EntityRef target;
    float stiffness = 3;  // how quickly it catches up, per second
    TENON_ATTRIBUTES(target, stiffness)

    void on_start() override {
        if (target) {
            offset_ = transform().world_position() - target->transform().world_position();
        }
    }

    // Late, so that it sees where physics has just put the target.
    void on_late_update(float seconds) override {
        if (target) {
            const tenon::Vec3 goal = target->transform().world_position() + offset_;
            const float share = 1 - std::exp(-stiffness * seconds);
            transform().set_world_position(glm::mix(transform().world_position(), goal, share));
        }
    }

private:
    tenon::Vec3 offset_{0};
};
TENON_COMPONENT(FollowCamera, "Game/Follow Camera");
