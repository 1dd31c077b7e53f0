#include <tenon/tenon.hpp>

#include <cmath>

/// Follows its target smoothly, keeping the offset that it had when play began.
class FollowCamera : public tenon::ComponentPlugin {
public:
    tenon::EntityRef target;
    float stiffness = 3;  // How quickly the camera catches up, per second.
    TENON_ATTRIBUTES(target, stiffness)

    void on_start() override {
        if (target) {
            offset_ = transform().world_position() - target->transform().world_position();
        }
    }

    // The late update runs after physics has moved the target.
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
