// A call list can name a C++ base class, and so reach each of its subclasses.
#include "support/project_game.hpp"

#include <tenon/gameplay/trigger_zone.hpp>
#include <tenon/registration.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

struct Burnable : ComponentPlugin {
    float heat = 0;
    void warm(float amount) { heat += amount; }
};

struct Candle : Burnable {
    static void describe(Description<Candle>& type) {
        type.function("warm", &Candle::warm).parameters({"amount"});
    }
};
TENON_COMPONENT(Candle, "Tests/Candle");

struct Haystack : Burnable {
    static void describe(Description<Haystack>& type) {
        type.function("warm", &Haystack::warm).parameters({"amount"});
    }
};
TENON_COMPONENT(Haystack, "Tests/Haystack");

struct TallCandle : Candle {};
TENON_COMPONENT(TallCandle, "Tests/Tall Candle");

struct BaseClassCalls : ::testing::Test, ProjectGame {
    void start_with(std::string_view call) {
        write_scene(concat(R"("1": {"name": "Candle", "components": {"Candle": {}}},
            "2": {"name": "Haystack", "components": {"Haystack": {}}},
            "3": {"name": "Tall", "components": {"TallCandle": {}}},
            "4": {"name": "Fire", "components": {"Collider": {"trigger": true}, "TriggerZone": {"on_enter": [)",
                           call, "]}}}"));
        start();
    }

    float heat_after_entering(std::string_view name) {
        auto& zone = *(*this)["Fire"].get<gameplay::TriggerZone>();
        zone.on_enter.invoke(zone, (*this)[name]);
        const auto* burnable = (*this)[name].read<Burnable>();
        return burnable != nullptr ? burnable->heat : 0;
    }
};

TEST_F(BaseClassCalls, AnUnregisteredBaseReachesEverySubclass) {
    start_with(R"({"instigator": true, "call": "Burnable.warm", "arguments": {"amount": 3}})");
    for (const char* name : {"Candle", "Haystack", "Tall"}) {
        EXPECT_EQ(heat_after_entering(name), 3) << name;
    }
    EXPECT_EQ(messages(), "");
    heat_after_entering("Fire");
    EXPECT_THAT(messages(), ::testing::HasSubstr("has no Burnable"));
}

TEST_F(BaseClassCalls, ARegisteredBaseReachesOnlyItsOwnSubclasses) {
    start_with(R"({"instigator": true, "call": "Candle.warm", "arguments": {"amount": 3}})");
    EXPECT_EQ(heat_after_entering("Candle"), 3);
    EXPECT_EQ(heat_after_entering("Tall"), 3);
    EXPECT_EQ(heat_after_entering("Haystack"), 0);
    EXPECT_THAT(messages(), ::testing::HasSubstr("has no Candle"));
}

TEST_F(BaseClassCalls, TheCheckKnowsWhichEntitiesHaveTheBase) {
    start_with(R"({"entity": {"$entity": "2"}, "call": "Burnable.warm", "arguments": {"amount": 3}})");
    EXPECT_EQ(messages(), "");
    start_with(R"({"entity": {"$entity": "4"}, "call": "Burnable.warm", "arguments": {"amount": 3}})");
    EXPECT_THAT(messages(), ::testing::HasSubstr("has no Burnable"));
}

}  // namespace
}  // namespace tenon::testing
