#include "support/types/sample_types.hpp"
#include "support/values.hpp"
#include "world/dump.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

class Secretive : public ComponentPlugin {
public:
    [[nodiscard]] float sum() const { return m_speed + height_; }

private:
    float m_speed = 1;
    float height_ = 2;
    TENON_ATTRIBUTES(m_speed, height_)
};
TENON_COMPONENT(Secretive, "Test/Secretive");

struct Armoured : Health {
    int armour = 3;
    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the listing is meant to hide its base's
    TENON_DERIVED_ATTRIBUTES(Health, armour)
};
TENON_COMPONENT(Armoured, "Test/Armoured");

struct Dial : ComponentPlugin {
    float turns = 0.25F;

    void serialize(Archive& archive) {
        float degrees = turns * 360;
        archive.attribute("degrees", degrees);
        turns = degrees / 360;
    }
};
TENON_COMPONENT(Dial, "Test/Dial");

struct Attributes : ::testing::Test, TestWorld {
    template <class T>
    const T& loaded(std::string_view values) {
        const Scene scene = load(std::string{R"("2": {"components": {"Health": {}}}, "1": {"components": {")"}
                                     .append(type_name<T>)
                                     .append("\": ")
                                     .append(values)
                                     .append("}}"));
        return *scene.find(Id{1}).read<T>();
    }

    Value dumped(std::string_view type) {
        return dump_world(world)["entities"].items()[0]["components"][type];
    }
};

TEST_F(Attributes, EveryTypeLoadsAndIsDumpedAsItWasWritten) {
    folder.write("a.png", "");
    const char* values =
        R"({"flag": true, "tiny": -128, "wide": -9223372036854775808, "huge": 18446744073709551615, "single": 7.038531e-26,
        "lifetime": "-inf", "precise": 0.30000000000000004, "text": "two\nlines", "pair": [1, 2], "triple": [1, 2, 3], "quadruple": [1, 2, 3, 4],
        "tint": [0.1, 0.2, 0.3, 0.4], "stance": "flying", "target": {"$entity": "2"}, "victim": {"$entity": "2"}, "picture": {"$asset": "a.png"},
        "mesh": "cone", "home": {"detours": [], "place": [4, 5, 6], "wait": 2, "watch": null},
        "route": [{"detours": [{"detours": [], "place": [0, 0, 0], "wait": 8, "watch": {"$entity": "1"}}], "place": [7, 8, 9], "wait": 3, "watch": null}],
        "switches": [false, true], "table": [["a"], [], ["b", "c"]]})";
    const auto& all = loaded<Everything>(values);
    EXPECT_EQ(log.text(), "");
    EXPECT_EQ(all.huge, UINT64_MAX);
    EXPECT_EQ(all.stance, Stance::flying);
    EXPECT_EQ(all.victim.read()->points, 100);
    EXPECT_EQ(all.route[0].detours[0].watch, all.entity());
    EXPECT_EQ(dumped("Everything"), json(values));
}

TEST_F(Attributes, WhatTheFileDoesNotMentionKeepsItsDefault) {
    const auto& all = loaded<Everything>(R"({"home": {"place": [1, 1, 1]}, "route": [{}]})");
    EXPECT_EQ(all.text, "six");
    EXPECT_EQ(all.home.wait, 10);
    EXPECT_EQ(all.route[0].wait, 1);
    EXPECT_EQ(all.switches, std::vector{true});
}

TEST_F(Attributes, ABadValueCostsOnlyItself) {
    const auto& all = loaded<Everything>(
        R"({"tiny": 1.5, "single": "x", "triple": [1, 2], "stance": "gone", "home": 3, "text": "fine",
        "route": [{"wait": [], "place": [1, 1, 1]}, 7]})");
    EXPECT_EQ(log.errors(), 7);
    EXPECT_EQ(std::tuple(all.tiny, all.single, all.triple, all.stance, all.home.wait),
              std::tuple(1, 4.0F, Vec3{8}, Stance::idle, 10.0F));
    EXPECT_EQ(std::tuple(all.text, all.route.size(), all.route[0].wait, all.route[0].place),
              std::tuple("fine", 2U, 1.0F, Vec3{1}));
}

TEST_F(Attributes, ARangeDoesNotClamp) {
    EXPECT_EQ(loaded<Health>(R"({"points": 5000})").points, 5000);
}

TEST_F(Attributes, FormerNamesOfTypesAttributesAndEnumeratorsAreAdopted) {
    const Entity entity =
        load(
            R"("1": {"components": {"Life": {"hp": 7}, "Everything": {"stance": "stroll", "route": [{"pause": 4}]}}})")
            .find(Id{1});
    EXPECT_EQ(entity.read<Health>()->points, 7);
    EXPECT_EQ(entity.read<Everything>()->stance, Stance::walk);
    EXPECT_EQ(entity.read<Everything>()->route[0].wait, 4);
    EXPECT_EQ(log.text(), "");
}

TEST_F(Attributes, TheCurrentNameWinsOverAFormerOneWhichIsReported) {
    EXPECT_EQ(loaded<Health>(R"({"hp": 1, "points": 2})").points, 2);
    EXPECT_THAT(log.text(),
                HasSubstr("'hp' is a former name of 'points', which is also set and takes precedence"));
}

TEST_F(Attributes, PrivateMembersLoseTheirPrefixAndSuffix) {
    EXPECT_EQ(loaded<Secretive>(R"({"speed": 10, "height": 20})").sum(), 30);
}

TEST_F(Attributes, ADerivedTypeHasItsBasesToo) {
    loaded<Armoured>(R"({"armour": 4, "points": 5})");
    EXPECT_EQ(dumped("Armoured"), json(R"({"armour": 4, "healer": null, "points": 5, "regeneration": 0.5})"));
}

TEST_F(Attributes, OneHandWrittenFunctionServesBothDirections) {
    EXPECT_EQ(loaded<Dial>(R"({"degrees": 180})").turns, 0.5F);
    EXPECT_EQ(dumped("Dial"), json(R"({"degrees": 180})"));
    EXPECT_EQ(world.registry().schema().find("Dial")->value->initial, json(R"({"degrees": 90})"));
}

TEST_F(Attributes, AnEnumValueWithNoNameIsKeptAsANumber) {
    EXPECT_EQ(std::to_underlying(loaded<Everything>(R"({"stance": -77})").stance), -77);
    EXPECT_EQ(dumped("Everything")["stance"], json("-77"));
}

namespace rival {
struct Light : ComponentPlugin {};
}  // namespace rival

struct Twice : ComponentPlugin {
    int m_size = 0;
    int size = 0;
    TENON_ATTRIBUTES(m_size, size)
};

template <class T>
std::string refusal_of() {
    Registration entry{[](Registrar& registrar) {
        registrar.add_type(detail::plugin_type<T, ComponentPlugin>("mine.cpp", 7, ""));
    }};
    Registration::latest = std::exchange(entry.previous, nullptr);
    return to_string(Registry{}.add({.registrations = &entry}).at(0));
}

TEST(Registration, ANameTakenTwiceIsRefusedWithBothSources) {
    EXPECT_THAT(refusal_of<rival::Light>(),
                ::testing::ContainsRegex(
                    "mine.cpp:7: error: the type name Light is already taken, at .*components.cpp:"));
}

TEST(Registration, TwoAttributesWithOneNameAreRefused) {
    EXPECT_THAT(refusal_of<Twice>(), HasSubstr("Twice cannot have the attribute 'size'"));
}

}  // namespace
}  // namespace tenon::testing
