#include <tenon/tenon.hpp>

#include <cmath>

/// Moves its entity there and back. With a kinematic RigidBody, it carries what stands on it.
class Shuttle : public tenon::ComponentPlugin {
public:
    tenon::Vec3 way{0, 2, 0};
    float period = 6;  // seconds
    TENON_ATTRIBUTES(way, period)

    // In the fixed update, so that each step has a move and the body a steady velocity.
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
