// scenes/day.scene and night.scene: Space goes from one to the other, and the store counts the journeys.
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

/// On a Persistent entity, which both scenes have.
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
