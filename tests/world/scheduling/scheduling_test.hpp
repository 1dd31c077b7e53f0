// A running game with one component that owns tasks, tweens and timers, and whose code can be "reloaded".
#pragma once

#include "support/test_game.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {

struct Span {
    float low = 0;
    Vec2 high{0};
    TENON_ATTRIBUTES(low, high)
};

struct Actor : ComponentPlugin {
    float angle = 0;
    int count = 0;
    std::uint8_t small = 0;
    Vec3 offset{0};
    Color tint;
    Quat turn{1, 0, 0, 0};
    Span span;
    std::string heard;
    TENON_ATTRIBUTES(angle, count, small, offset, tint, turn, span, heard)

    float unsaved = 0;

    /// What every Actor does in on_start.
    static inline std::function<void(Actor&)> at_start;

    static void describe(Description<Actor>& type) {
        type.action("Ring", [](Actor& actor) { actor.heard += "ring "; });
        type.function("greet", &Actor::greet).parameters({"other", "times"});
    }

    void on_start() override {
        if (at_start) {
            at_start(*this);
        }
    }

    void greet(Entity other, int times) { heard += concat(other.name(), times, ' '); }

    Task count_slowly() {
        co_await wait(1);
        ++count;
    }
};

class SchedulingTest : public ::testing::Test, public TestGame {
protected:
    ~SchedulingTest() override { Actor::at_start = {}; }

    [[nodiscard]] Actor& actor() const { return *entity.get<Actor>(); }
    Actor& other_actor() { return *world.create("Other").add<Actor>(); }

    /// Replaces each Actor with a new instance, as a hot reload does.
    void reload() { world.set_registry(jolt_registry()); }

    void step(int frames = 1) {
        for (int frame = 0; frame < frames; ++frame) {
            game.step();
        }
    }

    LiveWorld& world = game.world();
    const Entity entity = [this] {
        const Entity made = world.create("Owner");
        made.add<Actor>();
        return made;
    }();
};

}  // namespace tenon::testing
