#include "support/playground.hpp"
#include "support/scripted_game.hpp"
#include "support/values.hpp"
#include "world/dump.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

constexpr std::string_view restless_script = R"(
    local Rain = tenon.component { name = "Rain" }
    function Rain:on_start() self.drops = {} end
    function Rain:on_update(seconds)
        if tenon.input.mouse_delta().x > 0 then
            local drop = tenon.world.create("Drop " .. tenon.store.get("day", 0), { position = vec3(math.random(), 3, seconds) })
            drop:add("Collider") drop:add("RigidBody") drop:destroy_after(2)
            self.drops[drop] = {}
        end
        for drop in pairs(self.drops) do tenon.physics.add_impulse(drop, vec3(math.random() - 0.5, 0, 0)) end
        if tenon.world.frame() == 50 then tenon.levels.load("more.scene", "beside") end
        if tenon.levels.loading() then self.entity:translate(vec3(1 + tenon.levels.progress(), 0, 0)) end
    end)";

void set_up_rain(ScriptedGame& test) {
    test.folder.write(
        "more.scene",
        scene_text(
            R"("1": {"name": "Late", "position": [0, 9, 0], "components": {"Collider": {}, "RigidBody": {}}})"));
    test.assets.refresh();
    test.load_scripts({restless_script});
    test.floor();
    test.add(test.game.world().create("Cloud"), "Rain");
}

TEST(Recording, AReplayThroughAFileEndsInTheSameWorld) {
    ScriptedGame first{{.seed = 99, .store = json(R"({"day": 4})"), .records = true}};
    set_up_rain(first);
    Random random{5};
    for (int frame = 0; frame < 150 || first.game.world().levels().loading(); ++frame) {
        first.game.world().input_state().move_mouse({1, 1}, {random.one_in(6) ? 0.1F : 0, 0});
        first.game.advance(static_cast<double>(random.below(4000)) / 100'003);
    }
    must(write_recording(first.game.recording(), first.folder / "run.recording"));
    const Recording recording = must(read_recording(first.folder / "run.recording"));
    EXPECT_EQ(recording, first.game.recording());

    const auto replayed = [](const Recording& run) {
        GameSettings settings;
        settings.start_as(run);
        ScriptedGame second{settings};
        set_up_rain(second);
        for (const RecordedFrame& frame : run.frames) {
            second.game.replay(frame);
        }
        return to_json(dump_world(second.game.world()));
    };
    const std::string original = to_json(dump_world(first.game.world()));
    EXPECT_THAT(original, ::testing::AllOf(::testing::HasSubstr("Drop 4"), ::testing::HasSubstr("Late")));
    EXPECT_EQ(replayed(recording), original);
    Recording reseeded = recording;
    ++reseeded.seed;
    EXPECT_NE(replayed(reseeded), original);
    EXPECT_EQ(first.printed(), "");
}

TEST(Recording, TheFirstFormatOpensAndDamageIsNamed) {
    const std::filesystem::path sample = test_data("format-1/run.recording");
    const Recording recording = must(read_recording(sample));
    EXPECT_EQ(recording.seed, UINT64_MAX);
    EXPECT_EQ(recording.screen_size, Vec2(800, 600));
    EXPECT_EQ(recording.frames.at(1), RecordedFrame{});
    EXPECT_EQ(recording.frames.at(2),
              (RecordedFrame{.seconds = 0.02,
                             .input = {{.code = 44, .values = {1, 0, 0, 0}},
                                       {.kind = InputEvent::Kind::mouse_move, .values = {10, 20, 1, -2}}},
                             .level_progress = 0.25F}));
    std::string text = must(read_file(sample));
    text.replace(text.find("\"key\""), 5, "\"kex\"");
    EXPECT_THAT(error_of(read_recording(Scratch{}.write("bad.recording", text))),
                ::testing::HasSubstr("bad.recording:7: error: frame 3"));
}

TEST(FirstFormat, AMaterialOpens) {
    TestGame test;
    test.folder.write("bark.material", must(read_file(test_data("format-1/bark.material"))));
    test.assets.refresh();
    EXPECT_EQ(test.models.material({.id = id("5d1c09a7e3b2f846")})->roughness, 0.9F);
    EXPECT_EQ(test.log.text(), "");
}

}  // namespace
}  // namespace tenon::testing
