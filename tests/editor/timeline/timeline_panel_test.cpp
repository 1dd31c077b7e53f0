#include "authoring/timeline/play_run.hpp"
#include "authoring/timeline/timeline_plots.hpp"
#include "editor/context/progress_card.hpp"
#include "editor/support/editor_test.hpp"
#include "editor/theme/colors.hpp"
#include "editor/timeline/timeline_track.hpp"
#include "runtime/saves/saved_games.hpp"

#include <tenon/tenon.hpp>

#include <gmock/gmock.h>

#include <QLabel>
#include <QLineEdit>
#include <QTest>

namespace tenon::testing {
namespace {

class TimelinePanels : public EditorTest {
protected:
    TimelinePanels() {
        folder.write(
            "tenon.json",
            R"({"start_scene": "main.scene", "packages": [{"id": "tenon.jolt"}, {"id": "tenon.lua"}]})");
        folder.write("jumper.lua", R"(
            local Jumper = tenon.component { name = "Jumper", attributes = { { "power", 4 }, { "name", "" } } }
            function Jumper:on_start() tenon.input.set_text_input(true) end
            function Jumper:on_fixed_update()
                self.name = self.name .. tenon.input.typed_text()
                if tenon.input.pressed("key.space") then
                    tenon.physics.set_velocity(self.entity, vec3(3, self.power, 0))
                    print("jump")
                end
            end)");
        folder.write("main.scene", R"({"tenon": 1, "entities": {
            "1": {"name": "Camera", "order": "a", "position": [1, 2, 8], "components": {"Camera": {}}},
            "2": {"name": "Floor", "order": "b", "position": [0, -0.5, 0], "scale": [20, 1, 20], "components": {"MeshRenderer": {}, "Collider": {}}},
            "3": {"name": "Box", "order": "c", "position": [-2, 0.5, 0],
                  "components": {"Jumper": {}, "MeshRenderer": {"color": [1, 0, 0]}, "Collider": {}, "RigidBody": {}}}}})");
        open(folder.path());
    }

    Timeline& timeline() { return workspace().timeline(); }
    PlayMode& play() { return workspace().play_mode(); }

    /// Plays 60 frames, with a jump in frame 11, and notes the box's position after each.
    void play_one_jump() {
        context().actions().run("play.play");
        play().pause();
        positions = {box()};
        for (int frame = 1; frame <= 60; ++frame) {
            workspace().world().input_state().set_key(Key::space, frame == 11);
            play().step();
            positions.push_back(box());
        }
        press("Ctrl+9");
    }

    Vec3 box() { return entity("Box").transform().position(); }

    Spot at_frame(std::uint64_t frame, double y = 8) {
        auto& track = find<editor::TimelineTrack>("timeline.track");
        return {track, QPointF{track.range().x_of(frame), y}};
    }

    int count_pixels(const QString& panel, const QColor& color) {
        const QImage picture = screenshot(find(panel), "timeline-" + panel);
        int count = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                count += picture.pixelColor(x, y) == color ? 1 : 0;
            }
        }
        return count;
    }

    std::vector<Vec3> positions;
};

TEST_F(TimelinePanels, DraggingShowsTheFrameInEveryPanelReadOnly) {
    play_one_jump();
    select("Box");
    const QImage latest = screenshot(find("game.view"), "timeline-latest");
    drag(at_frame(55), at_frame(25), {}, [&] { EXPECT_EQ(box(), positions[25]); });
    EXPECT_EQ(find<QLabel>("timeline.position").text(), "Frame 25 of 60, 0.42 s");
    EXPECT_NEAR(find<QLineEdit>("position.1").text().toFloat(), positions[25].y, 0.001F);
    EXPECT_FALSE(find("position.1").isEnabled());
    EXPECT_NE(screenshot(find("game.view"), "timeline-earlier"), latest);
    EXPECT_EQ(find<QLabel>("play_notice").text(), "Frame 25: earlier frames are read-only");

    press("Left");
    EXPECT_EQ(box(), positions[24]);
    press("Shift+Right");
    EXPECT_EQ(box(), positions[34]);
    press("End");
    EXPECT_EQ(play().state(), PlayState::paused);
    EXPECT_TRUE(find("position.1").isEnabled());
    EXPECT_EQ(screenshot(find("game.view"), "timeline-latest"), latest);

    turn_wheel(at_frame(30), 3);
    EXPECT_LT(find<editor::TimelineTrack>("timeline.track").range().count, 30);
    click(at_frame(32));
    click(find("timeline.resume"));
    EXPECT_EQ(play().state(), PlayState::playing);
    EXPECT_EQ(log.errors(), 0U) << log.text();
}

TEST_F(TimelinePanels, AMessageAndItsMarkLeadToTheirFrame) {
    play_one_jump();
    click(at_frame(11, 31).moved(4, 0));
    EXPECT_EQ(timeline().frame(), 11U);
    press("End");

    context().show_panel("console");
    auto& list = find_in<QAbstractItemView>("console");
    ASSERT_TRUE(eventually([&] { return !rows_of(list).empty() && rows_of(list).back().contains("jump"); }));
    click(row(list, QString::fromStdString(rows_of(list).back())));
    EXPECT_EQ(timeline().frame(), 11U);
    EXPECT_EQ(box(), positions[11]);
}

TEST_F(TimelinePanels, ADesignerTunesAJumpAgainstOneAttempt) {
    play_one_jump();
    select("Box");
    dialogs.choose_item({"Transform", "position.y"});
    click(find("timeline.pin"));
    ASSERT_EQ(context().plots().pins().size(), 1U);
    EXPECT_EQ(context().plots().pins().front().label, "Box: position.y");

    context().show_panel("scene");
    click(at_frame(5));
    click(find("timeline.auto_replay"));
    click(find("timeline.replay"));
    ASSERT_TRUE(eventually([&] { return play().state() == PlayState::paused; }));
    EXPECT_EQ(box(), positions[60]);

    const PlayRun* const first_replay = timeline().run();
    enter(find("components.Jumper.power"), "7");
    ASSERT_TRUE(
        eventually([&] { return timeline().run() != first_replay && play().state() == PlayState::paused; }));
    EXPECT_EQ(timeline().last_frame(), 60U);
    EXPECT_GT(box().y, positions[60].y + 1);
    EXPECT_GT(count_pixels("scene", editor::colors::original_run), 30);
    EXPECT_GT(count_pixels("scene", editor::colors::replayed_run), 30);
    screenshot(window(), "timeline-window");

    press("Ctrl+P");
    ASSERT_NE(play().edits().changes(), nullptr);  // The tuned value can be kept.
    EXPECT_EQ(log.errors(), 0U) << log.text();
}

TEST_F(TimelinePanels, ALongReplayShowsProgressAndCanBeCancelled) {
    play_one_jump();
    const auto windows = QApplication::topLevelWidgets();
    auto& card = dynamic_cast<editor::ProgressCard&>(
        **std::ranges::find(windows, "progress_card", &QWidget::objectName));
    card.set_timing({.delay = {}, .repaint_interval = {}});
    click(at_frame(50));
    const Connection cancelling = workspace().long_work().pulse.connect([&] {
        if (workspace().long_work().progress() == 0.5F) {
            screenshot(card, "timeline-progress");
            const QPoint button = card.findChild<QWidget*>("progress_card.cancel")->geometry().center();
            QTest::mouseClick(card.windowHandle(), Qt::LeftButton, {}, button);  // The card takes no focus.
        }
    });
    context().actions().run("timeline.resume");
    EXPECT_EQ(play().state(), PlayState::rewound);
    EXPECT_EQ(timeline().last_frame(), 60U);
}

TEST_F(TimelinePanels, ARecordingIsSavedAndOpenedWithItsTypedText) {
    press("Ctrl+P");
    type("Ann");
    ASSERT_TRUE(eventually([&] {
        return workspace().fields_of(entity("Box"))["components"]["Jumper"]["name"].text() == "Ann";
    }));
    press("Ctrl+P");
    const std::uint64_t frames = timeline().last_frame();
    dialogs.choose_file(folder / "bug.recording");
    choose({"Play", "Save Recording…"});
    dialogs.choose_file(folder / "bug.recording");
    choose({"Play", "Open Recording…"});
    EXPECT_EQ(play().state(), PlayState::paused);
    EXPECT_EQ(timeline().last_frame(), frames);
    EXPECT_EQ(workspace().fields_of(entity("Box"))["components"]["Jumper"]["name"].text(), "Ann");
    EXPECT_TRUE(find("timeline.track").isVisible());
    EXPECT_EQ(log.errors(), 0U) << log.text();
}

TEST_F(TimelinePanels, PlayStartsFromASavedGameWithAThumbnail) {
    play_one_jump();
    workspace().world().saves().save("jump");
    play().step();
    const Vec3 saved = box();
    const std::shared_ptr<const Image> thumbnail = workspace().game().saves().thumbnail("jump");
    EXPECT_TRUE(std::ranges::any_of(thumbnail->pixels,
                                    [](const Pixel& pixel) { return pixel.r > 2 * pixel.g + 40; }));
    press("Ctrl+P");

    Vec3 started{0};
    const Connection watching = workspace().world_replaced.connect([&] { started = box(); });
    dialogs.choose_file(folder / ".tenon/store.saves/jump.save");
    choose({"Play", "Play from Saved Game…"});
    EXPECT_EQ(play().state(), PlayState::playing);
    EXPECT_EQ(started, saved);
}

}  // namespace
}  // namespace tenon::testing
