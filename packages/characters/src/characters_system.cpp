// The system tenon.characters, which runs the package's components.
#include "graph/graph_player.hpp"
#include "keyframes/attribute_player.hpp"
#include "ragdoll/ragdolls.hpp"

#include <tenon/characters/root_motion.hpp>
#include <tenon/system.hpp>

#include <ranges>

namespace tenon::characters {
namespace {

class CharactersSystem final : public SystemPlugin {
public:
    static void describe(Description<CharactersSystem>& type) {
        type.system_name("tenon.characters")
            .display_name("Characters")
            .after("tenon.physics")
            .after("tenon.animation");
    }

    void on_attach() override {
        provide<GraphRunner>(graphs_);
        provide<RagdollRunner>(ragdolls_);
    }

    void on_fixed_update(float seconds) override {
        attributes_.advance(world(), seconds, true);
        add_root_motion(seconds);
    }

    /// Root motion lasts for one step, so that the game sees only the `walk_velocity` that it has set itself.
    void on_simulate(float /*seconds*/) override {
        for (const Steered& each : std::views::reverse(steered_)) {
            if (auto* controller = each.entity.get<CharacterController>();
                controller != nullptr && controller->walk_velocity == each.total) {
                controller->walk_velocity = each.own;
            }
        }
        steered_.clear();
    }

    void on_update(float seconds) override { attributes_.advance(world(), seconds, false); }
    void on_animate(float /*seconds*/) override { graphs_.send_events(world()); }

private:
    struct Steered {
        Entity entity;
        Vec3 own;
        Vec3 total;
    };

    void add_root_motion(float seconds) {
        world().each<RootMotion>([&](Entity /*entity*/, RootMotion& motion) {
            CharacterController* controller = motion.moves_entity ? motion.controller() : nullptr;
            if (controller != nullptr && controller->enabled()) {
                const Vec3 own = controller->walk_velocity;
                controller->walk_velocity += motion.take_step(seconds);
                steered_.push_back({controller->entity(), own, controller->walk_velocity});
            }
        });
    }

    GraphPlayer graphs_;
    Ragdolls ragdolls_;
    AttributePlayer attributes_;
    std::vector<Steered> steered_;
};
TENON_SYSTEM(CharactersSystem);

}  // namespace
}  // namespace tenon::characters
