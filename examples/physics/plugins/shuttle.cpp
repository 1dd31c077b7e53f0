#include <tenon/tenon.hpp>

#include <cmath>

/// Moves its entity back and forth. With a kinematic RigidBody, it carries the bodies that rest on it.
class Shuttle : public tenon::ComponentPlugin {
public:
    tenon::Vec3 way{0, 2, 0};
    float period = 6;  // seconds
    TENON_ATTRIBUTES(way, period)

    // Moving in the fixed update gives every physics step some movement, so the body's velocity is steady.
    void on_fixed_update(float seconds) override {
        const float before = share();
        clock_ += seconds;
        transform().translate(way * (share() - before));
    }

private:
    [[nodiscard]] float share() const { return (1 - std::cos(glm::radians(360 * clock_ / period))) / 2; }

    float clock_ = 0;
    TENON_STATE(clock_)
};
TENON_COMPONENT(Shuttle, "Game/Shuttle");
