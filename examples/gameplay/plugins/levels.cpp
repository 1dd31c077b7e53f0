// Code for scenes/day.scene and night.scene. Space loads the other level, and the number of level loads is
// kept in the save data.
#include <tenon/tenon.hpp>

class Door : public tenon::ComponentPlugin {
public:
    tenon::SceneRef leads_to;
    TENON_ATTRIBUTES(leads_to)

    void on_update(float /*seconds*/) override {
        if (input().pressed("jump")) {
            world().levels().load(leads_to);
        }
    }
};
TENON_COMPONENT(Door, "Examples/Door");

/// Counts the level loads. Both scenes have this component on a Persistent entity.
class Traveller : public tenon::ComponentPlugin {
public:
    void on_start() override {
        listen<tenon::LevelLoaded>([this](const tenon::LevelLoaded& level) {
            const int journeys = world().store().get("journeys", 0) + 1;
            world().store().set("journeys", journeys);
            entity().get<tenon::HudText>()->text = "Journey " + std::to_string(journeys) + ": " + level.path;
        });
    }
};
TENON_COMPONENT(Traveller, "Examples/Traveller");
