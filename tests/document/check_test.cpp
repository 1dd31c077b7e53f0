#include "support/values.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

struct Check : ::testing::Test, TestFiles {};

TEST_F(Check, ASoundSceneHasNothingToReport) {
    folder.write("art/a.png", "");
    EXPECT_EQ(
        check(
            R"("1": {"name": "A", "kind": {"Ring": {"radius": 2}}, "components": {"Health": {"points": 5000},
        "Everything": {"victim": {"$entity": "1"}, "target": {"$name": "A"}, "picture": {"$asset": "art/a.png"}, "mesh": "cube"}}})"),
        "");
}

TEST_F(Check, UnknownNamesComeWithAGuess) {
    EXPECT_EQ(
        check("\"1\": {\"name\": \"A\", \"postion\": [0, 0, 0],\n\"components\": {\"Helth\": "
              "{},\n\"Health\": {\n\"pionts\": 1}}}"),
        "test.scene:2: warning: 'A': the key 'postion' is unknown here; it is kept but ignored; did you mean "
        "'position'?\n"
        "test.scene:3: warning: 'A': unknown type 'Helth', whose values are kept; did you mean 'Health'?\n"
        "test.scene:5: warning: 'A': Health has no attribute 'pionts', whose value is kept; did you mean "
        "'points'?\n");
}

TEST_F(Check, AWrongTypeIsNamedWithItsPlaceAndWhatWouldDo) {
    EXPECT_THAT(
        check("\"1\": {\"scale\": 2, \"components\": {\"Everything\": {\n\"tiny\": 128,\n\"stance\": "
              "\"wlak\", \"route\": [\n{},\n{\"wait\": true}]}}}"),
        AllOf(HasSubstr(
                  "test.scene:2: error: entity 0000000000000001: scale is 2, but should be three numbers"),
              HasSubstr(":3: error: entity 0000000000000001: Everything.tiny is 128, but should be a whole "
                        "number from -128 to 127"),
              HasSubstr("should be one of crouch, idle, walk, static, flying; the value is kept and the "
                        "default is used; did you mean 'walk'?"),
              HasSubstr(":6: error: entity 0000000000000001: Everything.route[1].wait is true")));
}

TEST_F(Check, ADanglingReferenceFailsACheckButNotALoad) {
    const char* entities =
        "\"1\": {\"name\": \"A\", \"components\": {\"Mystery\": {\n\"to\": [{\"$entity\": \"2\"}]}}}";
    EXPECT_THAT(check(entities),
                HasSubstr("test.scene:3: error: 'A': Mystery.to[0] is a dangling reference"));
    EXPECT_THAT(check(entities, false), AllOf(HasSubstr("dangling"), Not(HasSubstr("error"))));
}

TEST_F(Check, ReferencesAreHeldToTheirTypeAndCategory) {
    folder.write("a.wav", "");
    EXPECT_THAT(
        check(
            R"("1": {"name": "A", "components": {"Everything": {"victim": {"$entity": "1"}, "picture": {"$asset": "a.wav"},
        "target": {"$name": "A"}, "mesh": {"$asset": "gone.glb"}}}}, "2": {"name": "A"})"),
        AllOf(HasSubstr("refers to 'A', which has no Health"), HasSubstr("'a.wav' is not a texture"),
              HasSubstr("2 entities have that name"),
              HasSubstr("test.scene:3: error: 'A': Everything.mesh: missing asset: the project has no file "
                        "'gone.glb'")));
}

TEST_F(Check, APathInTheWrongCaseOrWithBackslashesIsGivenItsRightSpelling) {
    folder.write("art/Wood.png", "");
    for (const char* path : {"Art/wood.PNG", R"(art\\Wood.png)"}) {
        EXPECT_THAT(check(std::string{R"("1": {"components": {"Everything": {"picture": {"$asset": ")"} +
                              path + "\"}}}}",
                          false),
                    HasSubstr("should be 'art/Wood.png'"));
    }
}

TEST_F(Check, FaultsInTheHierarchyAreReportedAndLoseNoEntity) {
    const char* entities = R"("1": {"name": "First"},
        "1": {"name": "Second", "order": "z"},
        "2": {"name": "Lost", "parent": "99"},
        "3": {"name": "Hen", "parent": "4"},
        "4": {"name": "Egg", "parent": "3"},
        "5": {"name": "Odd", "parent": 5},
        "6": {"name": "Self", "parent": "6"})";
    EXPECT_EQ(outline(resolve(entities)), "First Lost Hen(Egg) Odd Self Second");
    EXPECT_THAT(
        check(entities),
        AllOf(HasSubstr("test.scene:3: error: 'Second': duplicate id: 0000000000000001 is stored twice, on "
                        "lines 2 and 3"),
              HasSubstr("test.scene:4: warning: 'Lost': its parent 0000000000000099 is missing"),
              HasSubstr("test.scene:5: error: 'Hen': parent loop: 'Hen' is under 'Egg' is under 'Hen'"),
              HasSubstr("test.scene:7: error: 'Odd': parent should be"),
              HasSubstr("'Self' is under 'Self'")));
}

TEST_F(Check, AFaultInAPrefabIsNamedOnceWhereItStands) {
    prefab("p", "\"root\": {\"name\": \"P\",\n\"components\": {\"Health\": {\"points\": \"many\"}}}", "f");
    const std::string found =
        check(R"("1": {"prefab": {"$asset": "p.prefab"}}, "2": {"prefab": {"$asset": "p.prefab"}})");
    EXPECT_TRUE(found.starts_with("p.prefab:3: error: 'P': Health.points is \"many\"")) << found;
    EXPECT_EQ(std::ranges::count(found, '\n'), 1);
}

TEST_F(Check, OrphanedOverridesAreWarnings) {
    prefab("p", R"("root": {"name": "P"})", "f");
    EXPECT_THAT(
        check(
            R"("1": {"prefab": {"$asset": "p.prefab"}, "overrides": {"root": {"set": {"Health": {}}}, "a": {"name": "x"}}})"),
        AllOf(HasSubstr("the override of Health is an orphan"),
              HasSubstr("the override of 000000000000000a is an orphan"), Not(HasSubstr("error"))));
}

TEST_F(Check, LoadingNamesAMissingTypeOnceAndSaysNothingOfFormerNames) {
    const char* entities =
        R"("1": {"name": "A", "components": {"Gone": {}, "Life": {"hp": 1}}}, "2": {"components": {"Gone": {}}})";
    EXPECT_EQ(
        check(entities, false),
        "test.scene:2: warning: 'A': unknown type 'Gone', whose values are kept (and 1 more like this)\n");
    EXPECT_THAT(check(entities),
                AllOf(HasSubstr("'Life' is now called 'Health'"), HasSubstr("'hp' is now called 'points'")));
}

}  // namespace
}  // namespace tenon::testing
