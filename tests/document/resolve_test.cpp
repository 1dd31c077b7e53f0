#include "document/codec.hpp"
#include "support/values.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

struct Resolve : ::testing::Test, TestFiles {
    Resolve() {
        prefab(
            "crate",
            R"("root": {"name": "Crate", "scale": [2, 2, 2], "components": {"Health": {"points": 5, "healer": {"$entity": "a"}}}},
            "a": {"name": "Lid", "parent": "root", "order": "a0", "components": {"Mystery": {"deep": [{"to": {"$entity": "root"}}], "s": {"x": 1, "y": 2}}}},
            "b": {"name": "Hinge", "parent": "a"})",
            "c0");
    }

    static std::string instance(std::string_view key, std::string_view name, std::string_view more = "") {
        return concat('"', key, R"(": {"prefab": {"$asset": ")", name, ".prefab\"}", more.empty() ? "" : ", ",
                      more, '}');
    }
};

TEST_F(Resolve, SiblingsGoByOrderKeyAsBytesAndThenById) {
    EXPECT_EQ(
        outline(resolve(
            R"("1": {"name": "D", "order": "a"}, "3": {"name": "C", "order": "Z"}, "2": {"name": "B", "order": "Z"},
        "4": {"name": "A"}, "5": {"name": "E", "order": "é"}, "0f": {"name": "b", "parent": "2"})")),
        "A B(b) C D E");
}

TEST_F(Resolve, PartsGetJoinedIdsAndReferencesFollowEvenInUnknownTypes) {
    const ResolvedScene scene =
        resolve(instance("1", "crate") + ',' + instance("2", "crate", R"("name": "Other")"));
    EXPECT_EQ(outline(scene), "Crate(Lid(Hinge)) Other(Lid(Hinge))");
    EXPECT_EQ(decode_entity_ref(scene.find(id("2"))->values_of("Health")["healer"]), id("2/a"));
    EXPECT_EQ(decode_entity_ref(scene.find(id("2/a"))->values_of("Mystery")["deep"].items()[0]["to"]),
              id("2"));
    EXPECT_EQ(decode_pose(scene.find(id("1"))->fields).scale, Vec3{2});
}

TEST_F(Resolve, OverridesRemoveThenSetThenAdd) {
    const ResolvedScene scene = resolve(instance("1", "crate", R"("overrides": {
        "root": {"remove": ["Health"], "set": {"Health": {"points": 1}}, "add": {"Health": {"regeneration": 2}}},
        "a": {"name": "Top", "set": {"Mystery": {"s": {"y": 3}}, "Absent": {"x": 1}}, "add": {"Mystery": {"deep": []}}}})"));
    EXPECT_EQ(scene.find(id("1"))->fields["components"], json(R"({"Health": {"regeneration": 2}})"));
    EXPECT_EQ(scene.find(id("1/a"))->fields["components"],
              json(R"({"Mystery": {"deep": [], "s": {"x": 1, "y": 3}}})"));
    EXPECT_EQ(scene.find(id("1/a"))->name(), "Top");
}

TEST_F(Resolve, ARemovedPartTakesItsDescendantsAndOrphansWhatWasAddedToThem) {
    const ResolvedScene scene = resolve(instance("1", "crate", R"("overrides": {"a": {"removed": true}})") +
                                        R"(, "2": {"name": "Added", "parent": "1/b"})");
    EXPECT_EQ(outline(scene), "Crate Added");
    EXPECT_FALSE(scene.find(id("2"))->active());
}

TEST_F(Resolve, AVariantSharesItsBasesIdsAndLevelsApplyInnermostFirst) {
    prefab("heavy",
           instance("root", "crate",
                    R"("overrides": {"root": {"set": {"Health": {"points": 6, "regeneration": 3}}}})"));
    prefab("stack", R"("root": {"name": "Stack"},)" + instance("e", "heavy", R"("parent": "root")"));
    const ResolvedScene scene = resolve(instance(
        "1", "stack", R"("overrides": {"e": {"set": {"Health": {"points": 7}}}, "e/b": {"name": "Deep"}})"));
    EXPECT_EQ(outline(scene), "Stack(Crate(Lid(Deep)))");
    EXPECT_EQ(scene.find(id("1/e"))->values_of("Health"),
              json(R"({"healer": {"$entity": "1/e/a"}, "points": 7, "regeneration": 3})"));
    EXPECT_EQ(chain_of(*scene.find(id("1/e/b")), scene.document()), canonical_chain("1/e/b"));
}

TEST_F(Resolve, AFormerNameIsAdoptedAtEachLevelBeforeTheyAreLaidOnEachOther) {
    const ResolvedScene scene =
        resolve(instance("1", "crate", R"("overrides": {"root": {"set": {"Life": {"hp": 9}}}})") + ',' +
                instance("2", "crate", R"("overrides": {"root": {"remove": ["Life"]}})"));
    EXPECT_EQ(scene.find(id("1"))->values_of("Health")["points"], json("9"));
    EXPECT_FALSE(scene.find(id("2"))->values_of("Health"));
}

TEST_F(Resolve, AReferenceByNameMeansAnEntityOfItsOwnFile) {
    prefab(
        "named",
        R"("root": {"components": {"Health": {"healer": {"$name": "X"}}}}, "a": {"name": "X", "parent": "root"})");
    const ResolvedScene scene =
        resolve(instance("1", "named") +
                R"(, "2": {"name": "X", "components": {"Health": {"healer": {"$name": "X"}}}})");
    EXPECT_EQ(decode_entity_ref(scene.find(id("1"))->values_of("Health")["healer"]), id("1/a"));
    EXPECT_EQ(decode_entity_ref(scene.find(id("2"))->values_of("Health")["healer"]), id("2"));
}

TEST_F(Resolve, OfTwoEntitiesWithOneIdTheLeastNestedIsShownAndTheOtherReported) {
    const std::string entities = instance("1", "crate") + R"(, "1/a": {"name": "Stored", "parent": "1"})";
    EXPECT_EQ(outline(resolve(entities)), "Crate(Stored(Hinge))");
    EXPECT_THAT(check(entities), HasSubstr("its part 'Lid' has the same id as 'Stored', and is hidden"));
}

TEST_F(Resolve, APrefabThatContainsItselfIsAPlaceholderWithTheChainNamed) {
    for (const auto& [name, inner] : {std::pair{"a", "b"}, {"b", "c"}, {"c", "a"}}) {
        prefab(name, R"("root": {},)" + instance("1", inner, R"("parent": "root")"));
    }
    const std::string entities =
        instance("1", "a", R"("name": "Loop")") + ',' + instance("2", "c", R"("name": "Too")");
    EXPECT_EQ(outline(resolve(entities)), "Loop Too");
    EXPECT_TRUE(resolve(entities).find(id("2"))->placeholder);
    EXPECT_THAT(check(entities), HasSubstr("a.prefab contains b.prefab contains c.prefab contains a.prefab"));
}

TEST_F(Resolve, ADiamondIsNoCycle) {
    for (const char* side : {"left", "right"}) {
        prefab(side, R"("root": {},)" + instance("1", "crate", R"("parent": "root")"),
               side[0] == 'l' ? "d1" : "d2");
    }
    prefab("top",
           concat(R"("root": {},)", instance("1", "left", R"("parent": "root")"), ',',
                  instance("2", "right", R"("parent": "root")")),
           "d3");
    EXPECT_EQ(resolve(instance("1", "top")).entities().size(), 9);
    EXPECT_EQ(check(instance("1", "top")),
              "crate.prefab:3: warning: 'Lid': unknown type 'Mystery', whose values are kept\n");
}

TEST_F(Resolve, PrefabsNestToTheLimitAndNoFurther) {
    for (int level = 1; level <= 65; ++level) {
        prefab(concat('p', level),
               level == 1 ? R"("root": {})"
                          : R"("root": {},)" + instance("1", concat('p', level - 1), R"("parent": "root")"));
    }
    EXPECT_EQ(resolve(instance("1", "p64")).entities().size(), 64);
    EXPECT_THAT(error_of(try_resolve(instance("1", "p65"))),
                AllOf(HasSubstr("test.scene:2"), HasSubstr("limit of 64")));
    EXPECT_THAT(error_of(try_resolve(instance("1", "p30") + ',' + instance("2", "p65"))),
                HasSubstr("limit of 64"));
}

TEST_F(Resolve, ASceneThatWouldBeTooLargeIsRefusedBeforeItIsExpanded) {
    prefab("p0", R"("root": {})");
    for (int level = 1; level < 64; ++level) {  // 2^64 entities
        const std::string inner = concat('p', level - 1);
        prefab(concat('p', level), concat(R"("root": {},)", instance("1", inner, R"("parent": "root")"), ',',
                                          instance("2", inner, R"("parent": "root")")));
    }
    EXPECT_THAT(error_of(try_resolve(instance("1", "p63"))), HasSubstr("limit of 10 million entities"));
}

}  // namespace
}  // namespace tenon::testing
