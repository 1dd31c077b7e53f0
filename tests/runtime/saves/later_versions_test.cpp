// A saved game of one version of a game, loaded in a later version.
#include "support/project_game.hpp"
#include "support/test_game.hpp"
#include "support/values.hpp"

#include <tenon/tenon.hpp>
#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

struct LaterVersion : ::testing::Test, ProjectGame {
    /// Writes a script with one component, which prints its attributes when it starts.
    void write_type(std::string_view description, std::string_view printed = "") const {
        folder.write("type.lua",
                     concat("local T = tenon.component {", description,
                            "} function T:on_start() print(self.restoring or false", printed, ") end"));
    }

    void set(std::string_view entity, std::string_view type, std::string_view values) const {
        world().components().load_values(*HierarchyNode{(*this)[entity]}.plugin(type), json(values));
    }
};

TEST_F(LaterVersion, UntouchedThingsFollowTheLevelAndANewEnemyStartsAsUsual) {
    const auto write_level = [this](std::string_view x, std::string_view more) {
        write_scene(concat(R"("1": {"name": "Crate", "position": [)", x,
                           R"(, 0.51, 0], "components": {"Collider": {}, "RigidBody": {}}},
            "2": {"name": "Pushed", "position": [)",
                           x, R"(, 0.5, 5], "components": {"Light": {"range": )", x, R"(}}},
            "3": {"name": "Floor", "position": [0, -0.5, 0], "components": {"Collider": {"size": [99, 1, 99]}}},
            "4": {"name": "Slain", "components": {"Enemy": {}}}, "5": {"name": "Old", "components": {"Enemy": {}}})",
                           more));
    };
    write_type("name = 'Enemy'");
    write_level("1.123456789", "");
    start();
    run(90);
    ASSERT_NE(height_of((*this)["Crate"]), 0.51F);
    (*this)["Pushed"].transform().set_position({-3, 0.5F, 5});
    (*this)["Pushed"].get<Light>()->intensity = 9;
    (*this)["Slain"].destroy();
    save();
    messages();

    write_level(
        "7", R"(, "6": {"name": "New", "components": {"Enemy": {}}}, "7": {"name": "Hat", "parent": "4"})");
    start_from();
    EXPECT_EQ(position_of((*this)["Crate"]), Vec3(7, 0.51F, 0));
    EXPECT_EQ(position_of((*this)["Pushed"]).x, -3);
    EXPECT_EQ((*this)["Pushed"].read<Light>()->intensity, 9);
    EXPECT_EQ((*this)["Pushed"].read<Light>()->range, 7);
    EXPECT_FALSE((*this)["Slain"]);
    EXPECT_FALSE((*this)["Hat"]);
    EXPECT_EQ(messages(), "'Old': Enemy: true\n'New': Enemy: false");
}

TEST_F(LaterVersion, FormerNamesAndNewDefaultsApplyAndMovedFilesAreFound) {
    write_type("name = 'Foe', attributes = {{'hp', 10}, {'speed', 1}}");
    folder.write(
        "main.scene",
        R"({"tenon": 1, "id": "a1", "entities": {"1": {"name": "Old", "components": {"Foe": {}}}}})");
    folder.write(
        "foe.prefab",
        R"({"tenon": 1, "id": "b2", "entities": {"root": {"name": "Spawned", "components": {"Foe": {}}}}})");
    start();
    world().spawn({.path = "foe.prefab"});
    set("Old", "Foe", R"({"hp": 3})");
    set("Spawned", "Foe", R"({"hp": 4})");
    save();
    messages();

    write_type(
        "name = 'Enemy', formerly = {'Foe'}, attributes = {{'health', 20, formerly = {'hp'}}, {'speed', 2}}",
        ", self.health, self.speed");
    rename(folder / "main.scene", folder / "level.scene");
    rename(folder / "foe.prefab", folder / "enemy.prefab");
    start_from();
    EXPECT_EQ(messages(), "'Old': Enemy: true\t3\t2\n'Spawned': Enemy: true\t4\t2");
    EXPECT_EQ(world().levels().current().path, "level.scene");
}

TEST_F(LaterVersion, ValuesThatNothingClaimsSurviveAVersionThatLacksThem) {
    const auto write_first_version = [this] {
        write_type("name = 'Chest', attributes = {{'gold', 0}, {'gems', 0}}", ", self.gold, self.gems");
        folder.write("curse.lua", "local C = tenon.component {name = 'Curse', attributes = {{'days', 0}}} "
                                  "tenon.system {name = 'Moon', attributes = {{'phase', 0}}}");
        folder.write("bat.prefab", R"({"tenon": 1, "id": "b2", "entities": {"root": {"name": "Bat"}}})");
        write_scene(
            R"("1": {"name": "Chest", "components": {"Chest": {}, "Curse": {}}}, "2": {"name": "Statue"}, "3": {"name": "Vase"})");
    };
    write_first_version();
    start();
    set("Chest", "Chest", R"({"gold": 5, "gems": 6})");
    set("Chest", "Curse", R"({"days": 7})");
    world().components().load_values(*world().systems().find("Moon"), json(R"({"phase": 8})"));
    (*this)["Statue"].transform().set_scale(Vec3{2});
    world().create("Pigeon", (*this)["Statue"]);
    world().spawn({.path = "bat.prefab"}).transform().set_position({1, 2, 3});
    (*this)["Vase"].destroy();
    const std::string first_dump = dump();
    const Value first_save = save();

    write_type("name = 'Chest', attributes = {{'gold', 0}}");
    remove(folder / "curse.lua");
    remove(folder / "bat.prefab");
    write_scene(R"("1": {"name": "Chest", "components": {"Chest": {}}})");
    start_from();
    EXPECT_THAT(messages(), ::testing::HasSubstr("has instances of 'bat.prefab', which cannot be loaded"));
    EXPECT_EQ(world().graph().all_entities().size(), 1U);
    run(1);
    save();

    write_first_version();
    start_from();
    EXPECT_EQ(dump(), first_dump);
    EXPECT_EQ(save()["systems"]["Moon"], first_save["systems"]["Moon"]);
}

TEST_F(LaterVersion, AnEntityWhoseNewParentIsGoneOrMakesALoopReturnsToItsPlace) {
    write_scene(
        R"("1": {"name": "Hand"}, "2": {"name": "Sword", "position": [1, 0, 0]}, "3": {"name": "A"}, "4": {"name": "B"})");
    start();
    (*this)["Sword"].set_parent((*this)["Hand"]);
    (*this)["Sword"].transform().set_position({0, 9, 0});
    (*this)["B"].set_parent((*this)["A"]);
    save();
    write_scene(
        R"("2": {"name": "Sword", "position": [1, 0, 0]}, "3": {"name": "A", "parent": "4"}, "4": {"name": "B"})");
    start_from();
    EXPECT_EQ(position_of((*this)["Sword"]), Vec3(1, 0, 0));
    EXPECT_EQ((*this)["A"].parent(), (*this)["B"]);
}

TEST_F(LaterVersion, AnUnloadedLevelBringsBackOnlyItsPersistentEntities) {
    write_scene(R"("1": {"name": "Keeper", "components": {"Persistent": {}}})");
    write_scene("", "two.scene");
    start();
    world().levels().load({.path = "two.scene"});
    run(1);
    save();
    write_scene(
        R"("1": {"name": "Keeper", "components": {"Persistent": {}}}, "2": {"name": "Tree"}, "3": {"name": "Map", "parent": "1"})");
    start_from();
    EXPECT_FALSE((*this)["Tree"]);
    EXPECT_EQ((*this)["Map"].parent(), (*this)["Keeper"]);
}

}  // namespace
}  // namespace tenon::testing
