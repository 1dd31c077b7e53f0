// Loading, saving, checking and overriding of maps, optionals, variants and the other compound types.
#include "document/codec.hpp"
#include "support/types/container_types.hpp"
#include "support/values.hpp"
#include "world/types/schema_builder.hpp"
#include "world/types/value_archive.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

template <class T>
Value saved_form(T value) {
    return ValueSaver::save(value_type<T>(), &value);
}

struct Containers : ::testing::Test, TestWorld {
    const Loadout& loaded(std::string_view values) {
        return *load(concat(R"("1": {"components": {"Loadout": )", values, "}}")).find(Id{1}).read<Loadout>();
    }

    /// An instance's root is loaded folded, and its part is loaded expanded. Both must give the same value.
    Value overridden(std::string_view in_prefab, std::string_view set) {
        const std::string components = concat(R"("components": {"Loadout": )", in_prefab, "}");
        const std::string change = concat(R"({"set": {"Loadout": )", set, "}}");
        const std::string name = concat("kit", ++prefabs, ".prefab");
        folder.write(name, scene_text(concat(R"("root": {)", components, R"(}, "a": {"parent": "root", )",
                                             components, "}")));
        assets.refresh();
        const Scene scene = load(concat(R"("1": {"prefab": {"$asset": ")", name,
                                        R"("}, "overrides": {"root": )", change, R"(, "a": )", change, "}}"));
        const auto values_of = [&](std::string_view chain) {
            return ValueSaver::save(value_type<Loadout>(), scene.find(id(chain)).get<Loadout>());
        };
        EXPECT_EQ(values_of("1"), values_of("1/a"));
        EXPECT_EQ(log.text(), "");
        return values_of("1");
    }

    int prefabs = 0;
};

TEST_F(Containers, EachTypeIsSavedAsItWasLoaded) {
    folder.write("a.png", "");
    const char* values = R"({"ammo": {"": 0, "$$gold": 1, "$$$x": 2, "a b": 3},
        "pouches": {"-2": {"count": 1, "limit": 0, "icon": {"$asset": "a.png"}, "inner": {}},
                    "10": {"count": 2, "limit": null, "icon": null, "inner": {"a": {"count": 3, "limit": null, "icon": null, "inner": {}}}}},
        "foes": {"ice": {"$entity": "1"}, "9": null}, "zoom": 0, "spare": null,
        "arm": {"$type": "Bow", "aim": {"$entity": "1"}, "arrows": {}, "damage": 6, "range": 2},
        "rack": [{"$type": "None"}, {"$type": "Sword", "damage": 9}], "slots": [7, 8, 9], "turn": [0, 0.6, 0, 0.8], "turns": [],
        "cell": [-1, 2147483647], "resists": ["ice", "poison", 40],
        "falloff": {"keys": [{"time": 1, "value": 2, "interpolation": "linear", "in_slope": 3, "out_slope": null}], "wrap": "loop"},
        "glow": {"keys": [{"time": 0.5, "color": [1, 0, 0, 1]}], "interpolation": "constant"}})";
    const Loadout& all = loaded(values);
    EXPECT_EQ(log.text(), "");
    EXPECT_EQ(all.ammo.at("$gold"), 1);
    EXPECT_EQ(all.ammo.at("$$x"), 2);
    EXPECT_EQ(all.pouches.at(10).inner.at("a").count, 3);
    EXPECT_EQ(all.foes.at(Harm::ice), all.entity());
    EXPECT_EQ(std::get<Bow>(all.arm).aim, all.entity());
    EXPECT_EQ(all.turn, Quat(0.8F, 0, 0.6F, 0));
    EXPECT_TRUE(all.resists.has_all({Harm::ice, Harm::poison}));
    EXPECT_FALSE(all.resists.has(Harm::fire));
    EXPECT_EQ(ValueSaver::save(value_type<Loadout>(), all.entity().get<Loadout>()), json(values));
}

TEST_F(Containers, AMapReplacesItsDefaultAndAVariantKeepsTheDefaultsOfItsAlternative) {
    const Loadout& all = loaded(
        R"({"ammo": {"darts": 1}, "arm": {"$type": "Sword"}, "rack": [{"$type": "Sword"}], "spare": {}})");
    EXPECT_EQ(saved_form(all.ammo), json(R"({"darts": 1})"));
    EXPECT_EQ(std::get<Sword>(all.arm).damage, 4);
    EXPECT_EQ(std::get<Sword>(all.rack[0]).damage, 3);
    EXPECT_EQ(all.spare.value().count, 1);
}

TEST_F(Containers, ARotationMayBeWrittenAsAnglesAndANewOneIsTheIdentity) {
    const Loadout& all = loaded(R"({"turn": [0, 90, 0], "turns": ["bad"]})");
    EXPECT_EQ(all.turn, from_euler_angles({0, 90, 0}));
    EXPECT_EQ(all.turns.at(0), Quat(1, 0, 0, 0));
}

TEST_F(Containers, ABadValueIsNamedAndCostsOnlyItself) {
    const Loadout& all =
        loaded(R"({"ammo": {"$$a": 1, "$b": 2, "c": "many"}, "pouches": {"01": {}, "70000": {}, "3": {}},
        "foes": {"fyre": null}, "zoom": "far", "arm": {"$type": "Bowe"}, "rack": [{"damage": 2}], "slots": [1, 2], "turn": [1],
        "cell": [1, 2.5], "resists": ["ice", "poisen"]})");
    for (
        const char* message :
        {"Loadout.ammo has the key '$b', but a key should be text, with a leading $ written as $$",
         R"(Loadout.ammo.c is "many", but should be a whole number)", "has the key '01'",
         "has the key '70000', but a key should be a whole number from -32768", "did you mean 'fire'?",
         "should be null or a number", "did you mean 'Bow'?",
         R"(Loadout.rack[0] is {"damage": 2}, but should be an object whose "$type" is one of None, Sword, Bow)",
         "should be a list of 3 items", "should be three angles in degrees", "Loadout.cell is [1, 2.5]",
         "did you mean 'poison'?"}) {
        EXPECT_THAT(log.text(), HasSubstr(message));
    }
    EXPECT_EQ(log.errors(), 12);
    EXPECT_EQ(saved_form(all.ammo), json(R"({"$$a": 1, "c": 0})"));
    EXPECT_EQ(all.pouches.size(), 1);
    EXPECT_TRUE(all.foes.empty());
    EXPECT_EQ(all.zoom, std::nullopt);
    EXPECT_EQ(std::get<Sword>(all.arm).damage, 4);
    EXPECT_EQ(all.slots, (std::array{1, 2, 3}));
    EXPECT_EQ(all.cell, glm::ivec2(4, 5));
    EXPECT_EQ(all.resists, Harm::ice);
}

TEST_F(Containers, ReferencesWithinThemAreCheckedWithOrWithoutTheirType) {
    const std::string problems = TestFiles{}.check(R"("1": {"components": {
        "Loadout": {"foes": {"ice": {"$entity": "71"}}, "arm": {"$type": "Bow", "aim": {"$entity": "72"}}},
        "Gone": {"map": {"$$a": {"$entity": "73"}}, "variant": {"$type": "A", "b": {"$entity": "74"}}}}})");
    for (const char* place : {"Loadout.foes.ice", "Loadout.arm.aim", "Gone.map.$$a", "Gone.variant.b"}) {
        EXPECT_THAT(problems, HasSubstr(concat(place, " is a dangling reference")));
    }
}

TEST_F(Containers, FormerNamesOfAlternativesKeysAndFlagsAreAdopted) {
    const Loadout& all =
        loaded(R"({"arm": {"$type": "Longbow", "reach": 3}, "foes": {"frost": null}, "resists": ["frost"]})");
    EXPECT_EQ(log.text(), "");
    EXPECT_EQ(std::get<Bow>(all.arm).range, 3);
    EXPECT_TRUE(all.foes.contains(Harm::ice));
    EXPECT_EQ(all.resists, Harm::ice);
}

TEST_F(Containers, AMapIsOverriddenKeyByKey) {
    const char* set = R"({"ammo": {"bolts": {"$removed": true}, "gone": {"$removed": true}, "$$new": 1}})";
    EXPECT_EQ(overridden(R"({"ammo": {"bolts": 1, "darts": 2}})", set)["ammo"],
              json(R"({"$$new": 1, "darts": 2})"));
    EXPECT_EQ(overridden("{}", set)["ammo"], json(R"({"$$new": 1, "stones": 7})"));
    EXPECT_EQ(
        overridden(R"({"arm": {"$type": "Bow"}})", R"({"arm": {"arrows": {"hot": 1}}})")["arm"]["arrows"],
        json(R"({"hot": 1, "plain": 5})"));
}

TEST_F(Containers, AVariantIsCombinedOnlyWithTheSameAlternative) {
    const char* bow = R"({"arm": {"$type": "Bow", "damage": 8}})";
    EXPECT_EQ(overridden(bow, R"({"arm": {"$type": "Bow", "range": 1}})")["arm"]["damage"], json("8"));
    EXPECT_EQ(overridden(bow, R"({"arm": {"$type": "Sword"}})")["arm"],
              json(R"({"$type": "Sword", "damage": 4})"));
    EXPECT_EQ(overridden("{}", R"({"arm": {"damage": 5}})")["arm"],
              json(R"({"$type": "Sword", "damage": 5})"));
}

TEST_F(Containers, AnOverrideCanEmptyAnOptional) {
    EXPECT_EQ(overridden(R"({"zoom": 2})", R"({"zoom": null})")["zoom"], json("null"));
}

TEST(JoinedOverrides, DoWhatTheTwoDoInTurn) {
    Random random{1};
    const std::function<Value(int, bool)> make = [&](int depth, bool is_override) {
        if (depth == 0 || (depth < 3 && random.one_in(3))) {
            return is_override && random.one_in(2) ? removal_mark() : Value::number(random.bits() % 3);
        }
        Value object = Value::object();
        for (const char* key : {"a", "b"}) {
            object = with_member(object, key, random.one_in(3) ? Value{} : make(depth - 1, is_override));
        }
        return depth < 3 && random.one_in(3)
                   ? with_member(object, "$type", Value::string(random.one_in(2) ? "A" : "B"))
                   : object;
    };
    for (int round = 0; round < 2000; ++round) {
        const Value base = make(3, false);
        const Value first = make(3, true);
        const Value second = make(3, true);
        ASSERT_EQ(overlay(base, joined_overrides(base, first, second)), overlay(overlay(base, first), second))
            << to_json_line(base) << to_json_line(first) << to_json_line(second);
    }
}

TEST(ContainerTypes, AnUnorderedMapIsSavedInOneOrder) {
    EXPECT_EQ(to_json_line(saved_form(
                  std::unordered_map<std::uint64_t, bool>{{2, true}, {UINT64_MAX, false}, {10, true}})),
              R"({"10": true, "18446744073709551615": false, "2": true})");
}

TEST(ContainerTypes, AMapThatHoldsANaNIsNotSaved) {
    EXPECT_FALSE(saved_form(std::map<int, float>{{1, std::nanf("")}}));
}

struct Memory {
    std::map<int, Arm> arms{{1, Sword{}}};
    std::optional<Quat> turn = Quat{1, 0, 0, 0};
    TENON_STATE(arms, turn)
};

TEST(ContainerTypes, StateCarriesRemovalsOver) {
    Memory old{.arms = {{2, Bow{.range = 9}}}, .turn = std::nullopt};
    ValueSaver saver;
    detail::StateAccess::visit(old, saver);
    const Value state = saver.finish();
    Memory next;
    ValueLoader loader{state, {}};
    detail::StateAccess::visit(next, loader);
    EXPECT_EQ(saved_form(next.arms), saved_form(old.arms));
    EXPECT_EQ(next.turn, std::nullopt);
}

enum class Masks : std::uint8_t { low = 1, high = 128 };

TEST(ContainerTypes, AFlagThatHasNoBitIsRefused) {
    Schema schema;
    Flags<Masks> flags;
    EXPECT_THAT([&] { add_to_schema(value_type<Flags<Masks>>(), &flags, schema); },
                ::testing::ThrowsMessage<std::logic_error>(HasSubstr("Masks::high is 128")));
}

}  // namespace
}  // namespace tenon::testing
