// An invisible entity kind, which has only attributes and behaviour.
#include "shapes/torus.hpp"

#include <algorithm>

/// The player must pass through every torus before the round's time runs out.
class MatchRules : public tenon::EntityPlugin {
public:
    tenon::EntityRef player;
    float round_seconds = 60;
    TENON_ATTRIBUTES(player, round_seconds)

    static void describe(tenon::Description<MatchRules>& type) {
        type.icon("scale-balanced");
        type.attribute(&MatchRules::round_seconds).label("Round Length").range(5, 300).step(5);
        type.action("Restart", &MatchRules::restart, "Starts a new round, during play");
    }

    void on_start() override {
        if (!reloading()) {  // After a hot reload, the current round continues.
            restart();
        }
    }

    void on_update(float seconds) override {
        const std::vector<tenon::Entity> rings = world().entities_with<shapes::Torus>();
        for (const tenon::Entity& ring : rings) {
            const float distance =
                glm::distance(ring.transform().world_position(), player->transform().world_position());
            if (distance < ring.read<shapes::Torus>()->ring_radius / 2) {
                ring.set_active(false);
            }
        }
        seconds_left_ -= seconds;
        const bool won = !rings.empty() && std::ranges::none_of(rings, &tenon::Entity::active);
        if (won || seconds_left_ <= 0) {
            log_info(won ? "all rings passed" : "time is up");
            restart();
        }
    }

private:
    void restart() {
        seconds_left_ = round_seconds;
        for (const tenon::Entity& ring : world().entities_with<shapes::Torus>()) {
            ring.set_active(true);
        }
        player->call("PlayerController.Respawn");
    }

    float seconds_left_ = 0;
    TENON_STATE(seconds_left_)
};
TENON_KIND(MatchRules);
