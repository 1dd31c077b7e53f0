// Slots, their files, and what happens when those are damaged.
#include "document/shape.hpp"
#include "runtime/saves/saved_games.hpp"
#include "support/project_game.hpp"
#include "support/values.hpp"
#include "support/waiting.hpp"

#include <tenon/content.hpp>
#include <tenon/tenon.hpp>
#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

struct SlotFields {
    std::string place;
    int coins = 0;
    TENON_ATTRIBUTES(place, coins)
};

struct SaveSlotsTest : ::testing::Test, ProjectGame {
    SaveSlotsTest() {
        folder.write("witness.lua", R"(local W = tenon.system {name = "Witness", not_saved = true}
            function W:on_start()
                for _, name in ipairs {"SaveWritten", "SaveLoaded"} do
                    self:listen(name, function(event) print(name, event.slot, event.error ~= nil) end)
                end
            end)");
        write_scene(R"("1": {"name": "Hero"})");
        start();
        run(1);
    }

    [[nodiscard]] Saves& saves() const { return world().saves(); }
    [[nodiscard]] Transform& hero() const { return (*this)["Hero"].transform(); }
    static std::string file_of(std::string_view slot) { return concat(".tenon/store.saves/", slot, ".save"); }

    [[nodiscard]] std::vector<std::string> names() const {
        return {std::from_range, std::views::transform(saves().slots(), &SaveSlot::name)};
    }
};

TEST_F(SaveSlotsTest, ASlotHasATimeAThumbnailAndTheGamesFields) {
    game->saves().render_thumbnail = [](PixelSize size) {
        return Image{size.width, size.height, {.g = 200}};
    };
    const std::time_t before = std::time(nullptr);
    EXPECT_TRUE(saves().save("first", SlotFields{.place = "Cave", .coins = 3}));
    EXPECT_TRUE(saves().saving());
    run(1);
    EXPECT_FALSE(saves().saving());
    EXPECT_EQ(messages(), "Witness: SaveWritten\tfirst\tfalse");

    start();
    const SaveSlot slot = saves().slots().at(0);
    EXPECT_GE(slot.time, before);
    EXPECT_THAT(slot.date, ::testing::MatchesRegex("[0-9]{4}-[0-9]{2}-[0-9]{2} [0-9]{2}:[0-9]{2}"));
    EXPECT_NEAR(slot.play_time, 2.0 / 60, 1e-6);
    EXPECT_EQ(world().content().image(slot.thumbnail)->at(319, 179), Pixel{.g = 200});
    EXPECT_EQ(saves().fields<SlotFields>("first").place, "Cave");
    EXPECT_EQ(saves().fields("other", 7), 7);
    EXPECT_TRUE(saves().remove("first"));
    EXPECT_FALSE(saves().has("first"));
    EXPECT_FALSE(exists(folder / file_of("first")));
}

TEST_F(SaveSlotsTest, AnyNameStaysInsideTheFolder) {
    const std::vector<std::string> odd{"../../up", "/root", ".", "50% done?", "ü\n<b>", "$entity"};
    for (const std::string& name : odd) {
        saves().save(name);
    }
    run(1);
    start();
    EXPECT_THAT(names(), ::testing::UnorderedElementsAreArray(odd));
    EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator{folder / ".tenon/store.saves"}), 6);
    messages();
    for (const std::string& name : {std::string{}, std::string(65, 'x'), std::string{"\xff"}}) {
        EXPECT_FALSE(saves().save(name));
        EXPECT_THAT(messages(),
                    ::testing::EndsWith("the name of a slot must be UTF-8 text of 1 to 64 bytes"));
    }
}

TEST_F(SaveSlotsTest, ALoadWaitsForTheWriteBeforeIt) {
    hero().set_position({1, 0, 0});
    saves().save("quick");
    game->advance(0.01);
    hero().set_position({2, 0, 0});
    ASSERT_TRUE(saves().load("quick"));
    ASSERT_TRUE(wait_until([&] { return game->advance(0.01), hero().position().x == 1; }));
    EXPECT_EQ(messages(), "Witness: SaveWritten\tquick\tfalse\nWitness: SaveLoaded\tquick\tfalse");
}

TEST_F(SaveSlotsTest, AWriteFinishesWhenTheGameQuitsAndAFailedOneKeepsTheOldFile) {
    saves().save("last");
    game->advance(0.01);
    start();
    EXPECT_TRUE(saves().has("last"));
    create_directories(folder / file_of("blocked"));
    saves().save("blocked");
    messages();
    run(1);
    EXPECT_THAT(messages(),
                ::testing::MatchesRegex("cannot save the game 'blocked': .*SaveWritten.blocked.true"));
    EXPECT_THAT(names(), ::testing::ElementsAre("last"));
}

TEST_F(SaveSlotsTest, ADamagedOrNewerFileIsRefusedByNameAndTheGameGoesOn) {
    const Value good = save("good");
    const std::string text = folder.read(file_of("good"));
    const auto changed = [&](const FieldPath& path, std::string_view value) {
        return concat(R"({"tenon": 1, "saved_game": )", to_json(with_field(good, path, json(value))), '}');
    };
    const Scratch outside;
    outside.write("secret.scene", scene_text(""));
    const std::map<std::string, std::pair<std::string, std::string>> cases{
        {"cut", {text.substr(0, text.size() / 2), ""}},
        {"newer", {R"({"tenon": 2})", "newer"}},
        {"scene", {scene_text(""), "not a saved game"}},
        {"clock",
         {changed({"clock", "time"}, "\"noon\""), "saved_game/clock/time is missing or has the wrong form"}},
        {"id", {changed({"scenes", "0", "entities"}, R"({"xyz": {}})"), "saved_game/scenes/0/entities/xyz"}},
        {"absolute",
         {changed({"scenes", "0", "file"},
                  concat(R"({"$asset": ")", (outside / "secret.scene").native(), "\"}")),
          "the project has no file"}},
        {"relative",
         {changed({"scenes", "0", "file"},
                  concat(R"({"$asset": "../)", outside.path().filename().native(), "/secret.scene\"}")),
          "the project has no file"}},
    };
    for (const auto& [slot, given] : cases) {
        folder.write(file_of(slot), given.first);
    }
    start();
    const Entity before = (*this)["Hero"];
    for (const auto& [slot, given] : cases) {
        log.diagnostics.clear();
        saves().load(slot);
        run(1);
        EXPECT_THAT(log.text(), ::testing::ContainsRegex(concat(slot, ".save: error: cannot load the game '",
                                                                slot, "': .*", given.second)));
        EXPECT_TRUE(before);
    }
    EXPECT_FALSE(saves().load("empty"));
    EXPECT_TRUE(saves().load("good"));
    run(1);
    EXPECT_FALSE(before);
}

TEST_F(SaveSlotsTest, AReplayNeedsNoFilesAndWritesNone) {
    hero().set_position({5, 0, 0});
    save("old");
    folder.write("player.lua", R"(local P = tenon.system {name = "Player", not_saved = true}
        function P:on_update()
            self.frames = (self.frames or 0) + 1
            if self.frames == 3 then tenon.saves.load("old") end
            if self.frames == 6 then tenon.saves.save("new") end
            local hero = tenon.world.find("Hero")
            hero:translate(vec3(0, tenon.saves.saving() and 1 or 0, 0))
            hero.name = "Hero"
            for _, slot in ipairs(tenon.saves.slots()) do tenon.world.create(slot.name .. slot.time) end
        end)");
    settings.records = true;
    start();
    ASSERT_TRUE(wait_until([&] { return game->advance(0.01), game->frames_run() > 8 && !saves().saving(); }));
    game->advance(0.01);
    const std::string original = dump();
    EXPECT_EQ(hero().position().x, 5);
    must(write_recording(game->recording(), folder / "run.recording"));
    game.reset();
    remove_all(folder / ".tenon/store.saves");

    const Recording recording = must(read_recording(folder / "run.recording"));
    settings.start_as(recording);
    start();
    for (const RecordedFrame& frame : recording.frames) {
        game->replay(frame);
    }
    EXPECT_EQ(dump(), original);
    game.reset();
    EXPECT_FALSE(exists(folder / ".tenon/store.saves"));
}

}  // namespace
}  // namespace tenon::testing
