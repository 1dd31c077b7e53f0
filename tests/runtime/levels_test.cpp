// Tests level loading and save data.
#include "project/project.hpp"
#include "runtime/file_store.hpp"
#include "support/clone.hpp"
#include "support/playground.hpp"
#include "support/programs.hpp"
#include "support/test_game.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

class ChangingLevels : public ::testing::Test, public TestGame {
protected:
    ChangingLevels() {
        for (const char* name : {"one", "two"}) {
            folder.write(std::string{name} + ".scene",
                         scene_text(std::string{R"("1": {"name": "Only )"} + name +
                                    R"(", "components": {"Collider": {}}},
                "2": {"name": "Keeper", "components": {"Persistent": {}}},
                "3": {"name": "Button", "components": {"HudButton": {"target": {"$entity": "2"}}}})"));
        }
        assets.refresh();
    }

    void go_to(const char* path, LoadMode mode = LoadMode::replace) {
        world.levels().load({.path = path}, mode);
        game.step();
    }

    LiveWorld& world = game.world();
};

TEST_F(ChangingLevels, ALevelComesInAtTheEndOfAFrameAfterRisingProgress) {
    const Entity old = world.create("Old");
    world.levels().load({.path = "one.scene"});
    EXPECT_TRUE(old);
    EXPECT_EQ(world.levels().progress(), 0);
    for (float progress = 0; world.levels().loading(); game.advance(0.001)) {
        ASSERT_TRUE(old);
        ASSERT_GE(world.levels().progress(), std::exchange(progress, world.levels().progress()));
    }
    EXPECT_FALSE(old);
    EXPECT_EQ(world.levels().current().path, "one.scene");
}

TEST_F(ChangingLevels, ThePersistentEntityStaysAndStandsInForTheNextOnes) {
    go_to("one.scene");
    const Entity keeper = world.find("Keeper");
    go_to("two.scene");
    EXPECT_FALSE(world.find("Only one"));
    EXPECT_THAT(world.entities_with<Persistent>(), ::testing::ElementsAre(keeper));
    EXPECT_EQ(world.find("Button").read<HudButton>()->target, keeper);
    EXPECT_EQ(world.levels().current().path, "two.scene");
    EXPECT_EQ(world.create("Shot").scene().path(), "two.scene");
    EXPECT_EQ(log.text(), "");
}

TEST_F(ChangingLevels, ALevelBesideSharesThePhysics) {
    const Entity box = body("Box", {0, 2, 0});
    go_to("one.scene", LoadMode::beside);
    run(2);
    EXPECT_NEAR(height_of(box), 1, 0.05F);
}

TEST_F(ChangingLevels, TheReferenceThatLoadedALevelUnloadsItThoughItsPathIsStale) {
    folder.write("new.scene",
                 R"({"tenon": 1, "id": "00000000000000ab", "entities": {"1": {"name": "Moved"}}})");
    assets.refresh();
    const AssetRef moved{.path = "old.scene", .id = Id{0xab}};
    const Entity made = world.create("In a scene with no file");
    world.levels().load(moved, LoadMode::beside);
    game.step();
    ASSERT_TRUE(world.find("Moved"));
    EXPECT_TRUE(world.levels().unload(moved));
    EXPECT_FALSE(world.find("Moved"));
    EXPECT_FALSE(world.levels().unload(moved));
    EXPECT_FALSE(world.levels().unload({}));
    EXPECT_TRUE(made);
}

TEST_F(ChangingLevels, ABrokenLevelChangesNothing) {
    const Entity old = world.create("Old");
    folder.write("one.scene", "{ oops");
    go_to("one.scene");
    go_to("three.scene");
    EXPECT_TRUE(old);
    EXPECT_THAT(log.text(), ::testing::AllOf(HasSubstr("one.scene:1"), HasSubstr("three.scene")));
}

struct SavedGame {
    int score = 0;
    std::vector<std::string> keys;
    float added_later = 7;
    TENON_ATTRIBUTES(score, keys, added_later)
};

TEST(Store, ReadsTheFirstFormatAndKeepsWhatItDoesNotKnow) {
    const Scratch home;
    const GameSettings settings{
        .store_file = home.write("saves.json", must(read_file(test_data("format-1/store.json"))))};
    {
        TestGame first{settings};
        const auto saved = first.game.world().store().get<SavedGame>("game");
        EXPECT_EQ(std::tuple(saved.score, saved.keys.at(0), saved.added_later),
                  std::tuple(12, "brass \"é\"", 7));
        EXPECT_TRUE(first.game.world().display().fullscreen);
        first.game.world().store().set("name", "Zoë");
        first.game.world().store().set("bad", NAN);
        first.game.world().display().width = 640;
        first.game.step();
        EXPECT_THAT(first.log.text(), HasSubstr("cannot store 'bad'"));
    }
    TestGame second{settings};
    EXPECT_EQ(second.game.world().store().get("name", ""), "Zoë");
    EXPECT_EQ(second.game.world().store().get<SavedGame>("game").score, 12);
    EXPECT_EQ(second.game.world().display().width, 640);
}

TEST(Store, ADamagedFileIsSetAside) {
    const Scratch home;
    TestGame test{{.store_file = home.write("saves.json", R"({"tenon": 1, "store": {"sco)")}};
    EXPECT_THAT(test.log.text(), HasSubstr("a copy is kept"));
    test.game.world().store().set("score", 1);
    ASSERT_TRUE(test.game.world().store().save());
    std::vector<std::string> contents;
    for (const auto& file : std::filesystem::directory_iterator{home.path()}) {
        contents.push_back(must(read_file(file)));
    }
    EXPECT_THAT(contents,
                ::testing::UnorderedElementsAre(::testing::EndsWith("\"sco"), HasSubstr("\"score\": 1")));
}

TEST(Store, AnEntityReferenceSurvivesItAndARestart) {
    const Scratch home;
    const GameSettings settings{.store_file = home / "saves.json"};
    for (const bool writes : {true, false}) {
        TestGame test{settings};
        test.folder.write("level.scene",
                          R"({"tenon": 1, "id": "5", "entities": {"c": {"name": "Checkpoint"}}})");
        test.assets.refresh();
        World& world = test.game.world();
        world.load_scene({.path = "level.scene"});
        test.game.step();
        if (writes) {
            world.store().set("last", EntityRef{world.find("Checkpoint")});
        }
        EXPECT_EQ(world.store().get<EntityRef>("last")->name(), "Checkpoint");
        test.game.step();
    }
}

TEST(Store, NewProjectsOfOneNameHaveTheirOwnAndARenamedOldProjectKeepsItsOwn) {
    const Scratch folder;
    const auto file_of = [&](const char* path) { return store_file_of(must(Project::find(folder / path))); };
    for (const char* path : {"one/game", "two/game"}) {
        ASSERT_EQ(run_tenon(folder.path(), {"new", path}).exit_code, 0);
    }
    EXPECT_NE(file_of("one/game"), file_of("two/game"));

    folder.write("old/tenon.json", R"({"tenon": 1, "name": "Old Game"})");
    EXPECT_EQ(file_of("old").filename(), "Old Game.json");
    for (const char* path : {"old", "one/game"}) {
        const std::filesystem::path before = file_of(path);
        must(must(Project::find(folder / path)).save_name("Renamed"));
        EXPECT_EQ(file_of(path), before);
    }
}

TEST(Store, AnOldProjectThatIsRenamedByHandTakesItsStoreAlong) {
    const Scratch folder;
    // NOLINTNEXTLINE(concurrency-mt-unsafe): each test is a process of its own
    ::setenv("XDG_DATA_HOME", folder.path().c_str(), 1);
    const auto start_as = [&](std::string_view name, std::string_view scene) {
        folder.write("game/tenon.json",
                     concat(R"({"tenon": 1, "name": ")", name,
                            R"(", "start_scene": {"$asset": "a.scene", "id": ")", scene, "\"}}"));
        const Project project = must(Project::find(folder / "game"));
        must(carry_store_over_rename(project));
        return read_file(store_file_of(project)).value_or("none");
    };
    folder.write("tenon/games/First.json", "first");
    folder.write("tenon/games/Taken.json", "taken");
    EXPECT_EQ(start_as("First", "a1"), "first");
    EXPECT_EQ(start_as("Another Game", "b2"), "none");
    EXPECT_EQ(start_as("Second", "a1"), "first");
    EXPECT_EQ(start_as("Taken", "a1"), "taken");
    EXPECT_EQ(folder.read("tenon/games/First.json"), "first");
}

TEST(Store, AnOldProjectThatWasRenamedBeforeItEverRanFindsItsStoreThroughGit) {
    const Scratch folder;
    // NOLINTNEXTLINE(concurrency-mt-unsafe): each test is a process of its own
    ::setenv("XDG_DATA_HOME", (folder / "home").c_str(), 1);
    const Clone clone{folder};
    for (const char* name : {"Oldest", "Old", "Never Played", "New"}) {
        clone.commit();
        folder.write("game/tenon.json", concat(R"({"tenon": 1, "name": ")", name, "\"}"));
    }
    folder.write("home/tenon/games/Oldest.json", "oldest");
    folder.write("home/tenon/games/Old.json", "old");
    const Project project = must(Project::find(folder / "game"));
    must(carry_store_over_rename(project));
    EXPECT_EQ(folder.read("home/tenon/games/New.json"), "old");

    std::filesystem::remove(store_file_of(project));
    must(carry_store_over_rename(project));
    EXPECT_FALSE(stamp_of(store_file_of(project))) << "a save that the player deletes stays deleted";
}

}  // namespace
}  // namespace tenon::testing
