#include "authoring/plugins/actions.hpp"
#include "authoring/prompt/console_prompt.hpp"
#include "authoring/timeline/timeline_plots.hpp"
#include "authoring/timeline/timeline_project.hpp"
#include "support/replaced.hpp"

#include <tenon/text.hpp>

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr std::string_view hopper_script = R"(
    tenon.data { name = "Tuning", attributes = { { "speed", 1 } } }
    local Hopper = tenon.component {
        name = "Hopper",
        attributes = { { "height", 2 }, { "hops", 0 }, { "typed", "" }, { "tuning", data = "Tuning" } },
        actions = { "Boost" },
    }
    function Hopper:on_start()
        local secret = 0
        tenon.input.set_text_input(true)
        tenon.start(self, function()
            while true do
                tenon.wait(0.1)
                secret = secret + math.random() + (self.boost or 0)
                self.entity.scale = vec3(1, 1, 1 + secret)
            end
        end)
    end
    function Hopper:Boost() self.boost = 100 end
    function Hopper:on_update()
        self.entity:translate(vec3(tenon.read_data(self.tuning).speed, 0, 0))
        self.typed = self.typed .. tenon.input.typed_text()
        if tenon.input.pressed("key.space") then
            self.hops = self.hops + 1
            self.entity:translate(vec3(0, self.height, 0))
            print("hop")
        end
        if tenon.input.pressed("key.b") then tenon.world.spawn("ball.prefab") end
        if tenon.input.pressed("key.l") then tenon.levels.load("annex.scene", "beside") end
        if tenon.input.pressed("key.k") then tenon.saves.save("slot") tenon.store.set("hops", self.hops) end
        if tenon.input.pressed("key.j") then tenon.saves.load("slot") end
    end)";

struct Timelines : ::testing::Test, TimelineProject {
    Timelines() {
        folder.write(
            "tenon.json",
            R"({"start_scene": "a.scene", "packages": [{"id": "tenon.jolt"}, {"id": "tenon.lua"}]})");
        folder.write("hopper.lua", hopper_script);
        write_tuning(1);
        folder.write("ball.prefab", scene_text(R"("root": {"name": "Old Ball"})"));
        folder.write("annex.scene", scene_text(R"("7": {"name": "Old Annex"})"));
        folder.write("a.scene", scene_text(R"(
            "1": {"name": "Hero", "order": "a", "components": {"Hopper": {"tuning": {"$asset": "run.data"}}}},
            "2": {"name": "Hat", "parent": "1", "position": [0, 1, 0], "components": {"Light": {}}},
            "3": {"name": "Rock", "order": "b"})"));
        start(folder.path());
        EXPECT_EQ(log.errors(), 0U) << log.text();
        said();
    }

    void write_tuning(int speed) const {
        folder.write("run.data",
                     concat(R"({"tenon": 1, "type": "Tuning", "values": {"speed": )", speed, "}}"));
    }

    void tap(Key key, int frames = 1) {
        input().set_key(key, true);
        run(1);
        input().set_key(key, false);
        run(frames - 1);
    }

    /// Plays 30 frames, with a hop in frame 11.
    void play_one_hop() {
        run(10);
        tap(Key::space, 20);
    }

    Vec3 hero() { return (*this)["Hero"].transform().position(); }

    std::vector<std::string> marks() {
        std::vector<std::string> texts;
        for (const TimelineMark& mark : timeline().run()->marks().between(0, UINT64_MAX)) {
            texts.push_back(concat(mark.frame, ' ', mark.text));
        }
        return texts;
    }
};

TEST_F(Timelines, AnEarlierFrameIsReadOnlyAndTheGameGoesOnUnchanged) {
    play_one_hop();
    workspace->selection().set((*this)["Hat"]);
    const std::string latest = dump();
    timeline().show(10);
    EXPECT_EQ(play().state(), PlayState::rewound);
    EXPECT_EQ(hero(), Vec3(10, 0, 0));
    EXPECT_EQ(workspace->selection().primary(), (*this)["Hat"]);
    timeline().step(1);
    EXPECT_EQ(hero(), Vec3(11, 2, 0));
    EXPECT_EQ(workspace->fields_of((*this)["Hero"])["components"]["Hopper"]["hops"], json("1"));

    EXPECT_THAT(error_of(workspace->edit(
                    "Delete", [&](Edit& edit) { return edit.destroy(std::array{(*this)["Rock"]}); })),
                HasSubstr("an earlier frame cannot be changed"));
    EXPECT_FALSE(ConsolePrompt{*workspace}.run("tenon.world.find('Rock'):destroy()"));
    timeline().show(30);
    EXPECT_EQ(play().state(), PlayState::paused);
    EXPECT_EQ(dump(), latest);
    EXPECT_EQ(workspace->selection().primary(), (*this)["Hat"]);
}

TEST_F(Timelines, TheFramesStayAfterStop) {
    play_one_hop();
    play().stop();
    workspace->selection().set((*this)["Hero"]);
    timeline().show(20);
    EXPECT_EQ(workspace->selection().primary().transform().position(), Vec3(20, 2, 0));
    play().stop();
    EXPECT_EQ(workspace->selection().primary().transform().position(), Vec3{0});

    timeline().resume_here();
    EXPECT_EQ(play().state(), PlayState::playing);
    EXPECT_EQ(hero(), Vec3(20, 2, 0));
    EXPECT_EQ(timeline().last_frame(), 20U);
    play().stop();
    EXPECT_FALSE(scene().modified());
}

TEST_F(Timelines, ResumingUsesTheCodeAndAssetsOfEachFrameAndThenTheCurrentOnes) {
    run(5);
    save("hopper.lua", replaced(std::string{hopper_script}, "speed, 0, 0", "speed, 0, 1"));
    tap(Key::b, 5);
    write_tuning(10);
    workspace->poll_files();
    tap(Key::l, 5);
    const std::string then = dump();
    EXPECT_EQ(hero(), Vec3(60, 0, 10));

    run(5);
    save("hopper.lua", replaced(std::string{hopper_script}, "speed, 0, 0", "speed, 7, 0"));
    write_tuning(100);
    folder.write("annex.scene", scene_text(R"("7": {"name": "New Annex"})"));
    save("ball.prefab", scene_text(R"("root": {"name": "New Ball"})"));
    said();
    resume_at(15);
    EXPECT_EQ(dump(), then);
    EXPECT_THAT(said(), Not(HasSubstr("diverges")));
    tap(Key::b);
    EXPECT_EQ(hero(), Vec3(160, 7, 10));
    EXPECT_TRUE((*this)["Old Ball"] && (*this)["Old Annex"] && (*this)["New Ball"]);

    run(3);  // The resumed run can be resumed in turn, on either side of where it branched off.
    resume_at(16);
    EXPECT_EQ(hero(), Vec3(160, 7, 10));
    resume_at(7);
    EXPECT_EQ(hero(), Vec3(7, 0, 2));
    EXPECT_THAT(said(), Not(HasSubstr("diverges")));
}

TEST_F(Timelines, ActionsPromptLinesAndTypedTextAreRepeated) {
    ConsolePrompt prompt{*workspace};
    run(3);
    must(run_action(*workspace, std::array{(*this)["Hero"]}, "Hopper", "Boost"));
    input().type_text("Zoë\n");
    run(10);
    EXPECT_TRUE(prompt.run("tenon.world.find('Hero'):get('Hopper').boost = 1000"));
    run(10);
    const std::string then = dump();
    EXPECT_THAT(then, HasSubstr(R"("typed": "Zoë")"));
    EXPECT_GT((*this)["Hero"].transform().scale().z, 1000);
    run(1);
    resume_at(23);
    EXPECT_EQ(dump(), then);

    must(timeline().save(folder / "run.recording"));
    EXPECT_THAT(folder.read("run.recording"),
                AllOf(HasSubstr("Hopper.Boost"), Not(HasSubstr("tenon.world"))));
}

TEST_F(Timelines, AReplayReadsTheSavesThatTheRunReadAndWritesNone) {
    play_one_hop();
    tap(Key::k, 5);
    play().stop();
    const std::string slot = ".tenon/store.saves/slot.save";

    run(2);
    tap(Key::j, 5);
    EXPECT_EQ(hero().y, 2);
    tap(Key::space);
    tap(Key::k, 5);
    const std::string then = dump();
    run(1);
    play().stop();
    std::filesystem::remove(folder / slot);
    std::filesystem::remove(folder / ".tenon/store.json");

    resume_at(13);
    EXPECT_EQ(dump(), then);
    EXPECT_FALSE(stamp_of(folder / slot));
    EXPECT_FALSE(stamp_of(folder / ".tenon/store.json"));
    tap(Key::k, 2);
    EXPECT_TRUE(stamp_of(folder / slot));
}

TEST_F(Timelines, AReplayFeedsTheInputToTheCurrentValuesAndCode) {
    TimelinePlots plots{*workspace};
    play_one_hop();
    set("Hero", {"components", "Hopper", "height"}, "5");
    timeline().show(8);
    timeline().replay_from_here();
    EXPECT_EQ(play().state(), PlayState::playing);
    EXPECT_FALSE(play().takes_input());
    while (play().state() == PlayState::playing) {
        workspace->advance(0.05);
    }
    EXPECT_EQ(hero(), Vec3(30, 5, 0));
    const auto [original, replayed] = plots.paths_of((*this)["Hat"]);
    ASSERT_EQ(original.size(), 23U);
    ASSERT_EQ(replayed.size(), 23U);
    EXPECT_EQ(original.back().value, Vec3(30, 3, 0));
    EXPECT_EQ(replayed.back().value, Vec3(30, 6, 0));

    EXPECT_FALSE(timeline().is_replay_due());
    timeline().set_auto_replay(true);
    EXPECT_FALSE(timeline().is_replay_due());
    save("hopper.lua", replaced(std::string{hopper_script}, "0, self.height, 0", "0, 2 * self.height, 0"));
    ASSERT_TRUE(timeline().is_replay_due());
    timeline().replay_attempt();
    finish_replay();
    EXPECT_EQ(hero(), Vec3(30, 10, 0));

    set("Hero", {"components", "Hopper", "height"}, "4");
    ASSERT_TRUE(timeline().is_replay_due());
    timeline().replay_attempt();
    finish_replay();
    EXPECT_EQ(hero(), Vec3(30, 8, 0));
    EXPECT_FALSE(timeline().is_replay_due());
    EXPECT_EQ(plots.paths_of((*this)["Hat"]).original.back().value, Vec3(30, 3, 0));
}

TEST_F(Timelines, AReplayAfterStopTakesOverTheChangesToTheScene) {
    play_one_hop();
    set("Hero", {"components", "Hopper", "height"}, "9");
    timeline().show(8);
    play().stop();
    set("Hero", {"components", "Hopper", "height"}, "3");
    must(workspace->edit("Edit", [&](Edit& edit) {
        return edit.destroy(std::array{(*this)["Rock"]}).and_then([&] {
            return edit.create(
                json(R"({"name": "Tree", "components": {"Light": {"intensity": 4}}})", Shape::entity),
                {.scene = scene().live()});
        });
    }));
    for (int time = 0; time < 2; ++time) {
        timeline().replay_from_here();
        EXPECT_EQ(hero(), Vec3(8, 0, 0));  // Its position has not changed in the scene.
        finish_replay();
        EXPECT_EQ(hero(), Vec3(30, 3, 0));
        EXPECT_FALSE((*this)["Rock"]);
        ASSERT_TRUE((*this)["Tree"]);
        EXPECT_EQ((*this)["Tree"].read<Light>()->intensity, 4);
    }
}

TEST_F(Timelines, AnEditFromBeforeStopNeverHidesALaterChangeToTheScene) {
    run(5);
    set("Hero", {"components", "Hopper", "height"}, "9");
    play_one_hop();
    play().stop();
    set("Hero", {"components", "Hopper", "height"}, "3");
    for (const std::uint64_t frame : {10U, 2U}) {
        timeline().show(frame);
        timeline().replay_from_here();
        finish_replay();
        EXPECT_EQ(hero().y, 3) << "from frame " << frame;
    }
}

TEST_F(Timelines, AnEntityStaysSelectedPlottedAndEditableThroughALoadedGame) {
    TimelinePlots plots{*workspace};
    run(2);
    workspace->selection().set((*this)["Hero"]);
    plots.pin(pin_choices((*this)["Hero"]).front().key, "x");
    tap(Key::k, 8);
    tap(Key::j, 5);
    EXPECT_EQ(hero().x, 7);
    EXPECT_EQ(workspace->selection().primary(), (*this)["Hero"]);
    EXPECT_EQ(plots.pins().front().trace->points().size(), 16U);
    timeline().show(5);
    EXPECT_EQ(workspace->selection().primary().transform().position().x, 5);

    timeline().show(15);
    set("Hero", {"components", "Hopper", "height"}, "6");
    play().stop();
    EXPECT_EQ(workspace->selection().primary(), (*this)["Hero"]);
    must(play().edits().keep_changes(std::array<std::size_t, 1>{0}));
    EXPECT_EQ(stored("Hero")["components"]["Hopper"]["height"], json("6"));
}

TEST_F(Timelines, AnEditOfALaterEntityWaitsForIt) {
    run(5);
    tap(Key::b, 5);
    set("Old Ball", {"scale", "0"}, "3");
    timeline().show(2);
    timeline().replay_from_here();
    finish_replay();
    EXPECT_EQ((*this)["Old Ball"].transform().scale().x, 3);
}

TEST_F(Timelines, MarksNameTheirFrames) {
    play_one_hop();
    set("Hero", {"components", "Hopper", "height"}, "5");
    tap(Key::l, 2);
    write_tuning(2);
    workspace->poll_files();
    run(1);
    const auto expected =
        ElementsAre(AllOf(::testing::StartsWith("11 "), HasSubstr("hop")), "30 Edited 'Hero': Hopper.height",
                    "31 Loaded annex.scene", "32 Reloaded run.data");
    EXPECT_THAT(marks(), expected);
    run(1);
    said();
    resume_at(33);
    EXPECT_THAT(marks(), expected);
    EXPECT_EQ(said(), "");
}

TEST_F(Timelines, APinFollowsItsNumberThroughPlayAndReplays) {
    TimelinePlots plots{*workspace};
    run(1);
    const std::vector<PinChoice> choices = pin_choices((*this)["Hero"]);
    for (const char* name : {"position.y", "hops"}) {
        plots.pin(std::ranges::find(choices, name, &PinChoice::name)->key, name);
    }
    play_one_hop();
    const auto value_at = [&](std::size_t pin, std::uint64_t frame) {
        return plots.pins().at(pin).trace->points_from(frame).front().value.x;
    };
    EXPECT_EQ(value_at(0, 11), 0);
    EXPECT_EQ(value_at(0, 12), 2);
    EXPECT_EQ(value_at(1, 31), 1);
    resume_at(5);
    run(10);
    EXPECT_EQ(value_at(0, 15), 0);
}

TEST_F(Timelines, ThinnedFramesAreReachedByReplaying) {
    constexpr std::size_t budget = 40'000;
    play().set_history_budget(budget);
    play().play();
    std::vector<std::string> dumps{dump()};
    for (int frame = 1; frame <= 600; ++frame) {
        input().set_key(Key::b, frame % 50 == 0);
        if (frame % 50 == 3 && (*this)["Old Ball"]) {
            must(workspace->edit("Delete",
                                 [&](Edit& edit) { return edit.destroy(std::array{(*this)["Old Ball"]}); }));
        }
        run(1);
        dumps.push_back(dump());
    }
    const PlayHistory& history = timeline().run()->history();
    EXPECT_LE(history.bytes(), budget);
    EXPECT_GT(history[2].number - history[1].number, 8U);
    EXPECT_EQ(history[history.size() - 10].number, 591U);
    for (std::size_t index = history.size() - 1; index-- > 0;) {
        timeline().show(history[index].number);
        ASSERT_EQ(dump(), dumps[history[index].number]);
    }
    const std::uint64_t dropped = history[2].number - 1;
    timeline().show(dropped);
    EXPECT_EQ(timeline().shown_frame(), history[1].number);
    timeline().resume_here();
    EXPECT_EQ(dump(), dumps[dropped]);
}

TEST_F(Timelines, ACancelledReplayKeepsTheTimeline) {
    play_one_hop();
    Connection cancelling = workspace->long_work().pulse.connect([this] { workspace->long_work().cancel(); });
    resume_at(20);
    EXPECT_EQ(play().state(), PlayState::rewound);
    EXPECT_EQ(timeline().last_frame(), 30U);
    EXPECT_EQ(hero(), Vec3(20, 2, 0));
    cancelling = {};
    resume_at(30);
    EXPECT_EQ(play().state(), PlayState::paused);
    EXPECT_EQ(hero(), Vec3(30, 2, 0));
}

TEST_F(Timelines, ASavedRecordingNoticesADifferentStart) {
    run(2);
    must(timeline().save(folder / "run.recording"));
    play().stop();
    must(timeline().open(folder / "run.recording"));
    EXPECT_THAT(said(), Not(HasSubstr("differ")));

    save("hopper.lua", replaced(std::string{hopper_script}, R"("height", 2)", R"("height", 3)"));
    play().stop();
    must(timeline().open(folder / "run.recording"));
    EXPECT_THAT(said(), AllOf(HasSubstr("the replay starts differently"), HasSubstr("Hopper.height")));
}

TEST_F(Timelines, AnOpenedRecordingStopsWhereItDiverges) {
    play_one_hop();
    must(timeline().save(folder / "run.recording"));
    play().stop();
    must(timeline().open(folder / "run.recording"));
    EXPECT_EQ(timeline().frame(), 30U);
    EXPECT_EQ(log.errors(), 0U) << log.text();

    save("hopper.lua", replaced(std::string{hopper_script}, "self.hops + 1", "self.hops + 2"));
    must(timeline().open(folder / "run.recording"));
    EXPECT_THAT(
        said(),
        HasSubstr(
            "error: the replay diverges in frame 11: 'Hero' (0000000000000001) differs in Hopper.hops"));
    EXPECT_EQ(timeline().frame(), 11U);

    Recording failed = must(read_recording(folder / "run.recording"));
    failed.frames.resize(5);
    failed.failure = "no hop yet";
    must(write_recording(failed, folder / "failed.recording"));
    must(timeline().open(folder / "failed.recording"));
    EXPECT_THAT(marks(), ElementsAre("5 the test failed here: no hop yet"));

    folder.write("bad.recording", "{}");
    EXPECT_THAT(error_of(timeline().open(folder / "bad.recording")), HasSubstr("bad.recording"));
    EXPECT_EQ(timeline().last_frame(), 5U);
}

TEST_F(Timelines, TheRecordingOfATestRunsThatTestAgain) {
    save("cheat.test.lua", R"(tenon.test("cheats", function(t)
        t.wait_frames(5)
        t.find("Rock").position = vec3(0, 9, 0)
        t.wait_frames(5)
        t.expect(false, "it fails")
    end))");
    folder.write("test.recording",
                 R"({"tenon": 1, "recording": {"scene": {"$asset": "a.scene"}, "seed": 1, "frames": [],
        "test": {"file": "cheat.test.lua", "name": "cheats"}}})");
    must(timeline().open(folder / "test.recording"));
    EXPECT_THAT(said(), HasSubstr("it fails"));
    EXPECT_EQ(timeline().last_frame(), 10U);
    resume_at(7);
    EXPECT_EQ((*this)["Rock"].transform().position().y, 9);
    run(5);
    resume_at(11);
    EXPECT_EQ((*this)["Rock"].transform().position().y, 9);
    EXPECT_EQ(hero().x, 11);
}

}  // namespace
}  // namespace tenon::testing
