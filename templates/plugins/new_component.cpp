#include <tenon/tenon.hpp>

class NewComponent : public tenon::ComponentPlugin {
public:
    float speed = 90;  // degrees per second

    // The members listed here are saved with the scene and shown in the Inspector.
    TENON_ATTRIBUTES(speed)

    void on_update(float seconds) override { transform().rotate({0, speed * seconds, 0}); }
};
TENON_COMPONENT(NewComponent, "Game/New Component");
