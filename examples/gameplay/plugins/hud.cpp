// Code for scenes/hud.scene. Two buttons fill and drain a bar that follows a cube. The buttons work with the
// mouse, the keyboard and a gamepad.
#include <tenon/tenon.hpp>

class Tank : public tenon::ComponentPlugin {
public:
    static void describe(tenon::Description<Tank>& type) {
        type.action("Fill", [](Tank& tank) { tank.add(0.25F); });
        type.action("Drain", [](Tank& tank) { tank.add(-0.25F); });
    }

private:
    void add(float share) {
        auto& bar = *entity().get<tenon::HudBar>();
        bar.value = glm::clamp(bar.value + share, 0.0F, 1.0F);
    }
};
TENON_COMPONENT(Tank, "Examples/Tank");
