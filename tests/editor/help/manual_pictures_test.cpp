// Does what the manual's pictures show. If TENON_MANUAL_PICTURES names a folder, as it does in
// `./dev screenshots`, the pictures are saved there.
#include "authoring/timeline/play_run.hpp"
#include "editor/help/animation_file.hpp"
#include "editor/scene_view/scene_view.hpp"
#include "editor/support/editor_test.hpp"
#include "support/clone.hpp"
#include "support/manual.hpp"
#include "support/replaced.hpp"

#include <tenon/tenon.hpp>

#include <gmock/gmock.h>

#include <QComboBox>
#include <QScrollArea>

namespace tenon::testing {
namespace {

class ManualPictures : public EditorTest {
protected:
    void save_picture(const QImage& picture, const QString& name) const {
        EXPECT_FALSE(picture.isNull());
        EXPECT_TRUE(output.isEmpty() || picture.save(output + "/" + name + ".png"));
    }

    /// Waits for models and thumbnails first.
    void save_window(const QString& name) {
        ASSERT_TRUE(eventually([&] { return workspace().models().loading().empty(); }));
        save_picture(screenshot(window(), name), name);
    }

    void wait_for_type(std::string_view name) {
        ASSERT_TRUE(eventually([&] {
            return workspace().schema().find(name) != nullptr &&
                   workspace().code().reloader().state() == Reloader::State::idle;
        }));
    }

    void add_component(const QString& words) {
        press("Ctrl+Shift+A");
        type(words);
        press("Return");
    }

    void enter_vector(const QString& field, const QStringList& values) {
        for (const auto& [index, value] : std::views::enumerate(values)) {
            enter(find(field + "." + QString::number(index)), value);
        }
    }

    void make_coin_prefab() {
        double_click(row(find_in<QAbstractItemView>("shelves"), "Cylinder"));
        enter(find("name"), "Coin");
        enter_vector("position", {"3", "1", "3"});
        enter_vector("rotation", {"90", "0", "0"});
        enter_vector("scale", {"0.8", "0.1", "0.8"});
        click(find("components.MeshRenderer.color"));
        enter(find("color_picker.hex"), "FFD21F");
        press("Return");
        click(find("components.Collider.trigger"));
        click(find("components.Collider:heading"));
        add_component("coin");
        auto& files = find<QAbstractItemView>("asset_list");
        drag(row(find_in<QAbstractItemView>("hierarchy"), "Coin"),
             {files, files.rect().bottomRight() - QPoint{20, 20}});
        for (const char* x : {"4.8", "-1.8", "-5.2", "-3.6"}) {
            select("Coin");
            press("Ctrl+D");
            enter(find("position.0"), x);
        }
        enter(find("components.Coin.points"), "5");
    }

    void add_score() {
        folder.write("coins/plugins/score.cpp", manual_listings("tutorial.md", "cpp").at(0));
        wait_for_type("Score");
        press("Ctrl+Shift+N");
        enter(find("name"), "Score");
        add_component("hud text");
        add_component("score");
        auto& anchor = find<QComboBox>("components.HudText.anchor");
        anchor.setFocus();
        press("Home");
        for (int above = anchor.findText("Top"); above > 0; --above) {
            press("Down");
        }
        enter_vector("components.HudText.offset", {"0", "0"});
    }

    /// Plays until the condition holds, and adds a frame to the animation for each 1/15 s of game time.
    void film(const QString& caption, const std::function<bool()>& done) {
        constexpr double frame_seconds = 1.0 / 15;
        double next = workspace().world().time();
        ASSERT_TRUE(eventually([&] {
            if (!output.isEmpty() && workspace().world().time() >= next) {
                next += frame_seconds;
                add_frame(caption, qRound(1000 * frame_seconds));
            }
            return done();
        }));
    }

    void film_for(const QString& caption, double seconds) {
        film(caption,
             [&, end = workspace().world().time() + seconds] { return workspace().world().time() >= end; });
    }

    /// Adds the window to the animation, with a caption below it.
    void add_frame(const QString& caption, int milliseconds) {
        if (output.isEmpty()) {
            return;
        }
        constexpr int caption_height = 52;
        const QImage picture = screenshot(window(), "frame").scaledToWidth(960, Qt::SmoothTransformation);
        QImage frame = picture.copy(0, 0, picture.width(), picture.height() + caption_height);
        QPainter painter{&frame};
        QFont font = window().font();
        font.setPixelSize(19);
        painter.setFont(font);
        painter.setPen(Qt::white);
        painter.drawText(QRect{0, picture.height(), picture.width(), caption_height}, Qt::AlignCenter,
                         caption);
        painter.end();
        animation.add(frame, milliseconds);
    }

    QString output = qEnvironmentVariable("TENON_MANUAL_PICTURES");
    AnimationFile animation;
};

TEST_F(ManualPictures, TheTutorialMakesAGameThatKeepsScore) {
    ASSERT_EQ(run_tenon(folder.path(), {"new", "coins"}).exit_code, 0);
    open(folder / "coins");
    select("Ball");
    save_window("tutorial-new");

    folder.write("coins/scripts/coin.lua", manual_listings("tutorial.md", "lua").at(0));
    wait_for_type("Coin");
    make_coin_prefab();
    EXPECT_TRUE(find("components.Coin.points:override").isVisible());
    save_window("tutorial-coins");

    add_score();
    press("Ctrl+P");
    workspace().world().set_time_scale(0.3F);  // So that the ball can be stopped while it is in view.
    key_down("d");
    EXPECT_TRUE(eventually([&] { return !entity("Coin"); }));
    workspace().world().set_time_scale(0);
    key_up("d");
    EXPECT_TRUE(eventually([&] { return entity("Score").read<HudText>()->text != "Score 0"; }));
    EXPECT_EQ(entity("Score").read<HudText>()->anchor, Anchor::top);
    save_window("tutorial-play");
    EXPECT_EQ(log.errors() + log.warnings(), 0);
}

TEST_F(ManualPictures, TheCurveEditorsOfTheAttributeGuide) {
    folder.write("plugins/fighter.cpp", manual_listings("attribute-types.md", "cpp").at(0));
    open_scene(R"({"1": {"name": "Hero", "components": {"Fighter": {}}}})");
    select("Hero");
    double_click(Spot{find("components.Fighter.falloff:editor")}.moved(0, -40));
    click(find("components.Fighter.trail:add"));
    QWidget& panel = find("inspector");
    QWidget& last = find("components.Fighter.trail.keys.1.color");
    find_in<QScrollArea>("inspector").ensureWidgetVisible(&last);
    const QImage picture = screenshot(panel, "curves");
    const int top = find("components.Fighter.falloff:editor").mapTo(&panel, QPoint{}).y() - 30;
    ASSERT_GE(top, 0);
    save_picture(
        picture.copy(0, top, picture.width(), last.mapTo(&panel, QPoint{0, last.height() + 6}).y() - top),
        "curve-editors");
}

TEST_F(ManualPictures, ThePlaygroundWithAndWithoutAConflict) {
    constexpr std::string_view scene = "playground/scenes/playground.scene";
    open_playground();
    select("Ball");
    save_window("editor");

    const Clone clone{folder};
    const std::string original = folder.read(scene);
    ASSERT_EQ(run_tenon(folder / "playground", {"git-setup"}).exit_code, 0);
    clone.diverge([&] { folder.write(scene, replaced(original, R"("force": 160)", R"("force": 120)")); },
                  [&] { folder.write(scene, replaced(original, R"("force": 160)", R"("force": 240)")); });
    clone.succeed({"branch", "--move", "theirs", "faster-ball"});
    clone.git({"merge", "faster-ball"});
    open(folder / "playground");
    click(find("conflicts_banner.show"));
    click(
        row(find<QAbstractItemView>("changes.list"),
            "Ball: BallController.force is 120 in ours (main) and 240 in theirs (faster-ball); it was 160"));
    save_window("changes");
}

TEST_F(ManualPictures, TheGameGoesOnThroughAHotReload) {
    constexpr std::string_view source = "playground/plugins/ball_controller.cpp";
    const QString new_line = "entity().get<tenon::MeshRenderer>()->color = {1, 0.4F, 0, 1};";
    open_playground();
    window().resize(1280, 720);
    select("Ball");
    ASSERT_TRUE(eventually([&] { return workspace().models().loading().empty(); }));
    add_frame("Press Play", 1200);

    press("Ctrl+P");
    if (!output.isEmpty()) {
        workspace().world().set_time_scale(0.15F);  // A software renderer needs the time for each frame.
    }
    const float start = entity("Crate 10").transform().world_position().y;
    key_down("w");
    film("Roll into the crates",
         [&] { return entity("Crate 10").transform().world_position().y < start - 0.5F; });
    key_up("w");
    film_for("Roll into the crates", 0.7);

    const QString saving = "Save a line of C++:   " + new_line;
    add_frame(saving, 2400);
    const double saved_at = workspace().world().time();
    folder.write(source, replaced(folder.read(source), "physics().add_force",
                                  new_line.toStdString() + "\n        physics().add_force"));
    film(saving, [&] { return entity("Ball").read<MeshRenderer>()->color.r == 1; });
    EXPECT_EQ(workspace().play_mode().state(), PlayState::playing);
    EXPECT_GE(workspace().world().time(), saved_at);
    EXPECT_LT(entity("Crate 10").transform().world_position().y, start - 0.5F);

    const QString reloaded = "The code is hot reloaded, and the game plays on";
    key_down("s");
    film_for(reloaded, 1.2);
    key_up("s");
    film_for(reloaded, 1.2);
    press("Ctrl+P");
    add_frame("Stop, and the scene is as you left it", 2000);
    if (!output.isEmpty()) {
        animation.save(output.toStdString() + "/hot-reload.webp");
    }
}

TEST_F(ManualPictures, TheProfilerShowsAFrameOfThePlatformer) {
    open(copy_example(folder, "platformer") / "scenes/level_1.scene");
    window().resize(1500, 900);
    press("Ctrl+Alt+9");
    context().actions().run("play.play");
    workspace().play_mode().pause();
    for (int frame = 0; frame < 250; ++frame) {
        workspace().world().input_state().set_key(Key::w, frame > 20 && frame < 70);
        workspace().world().input_state().set_key(Key::space, frame % 60 == 50);
        workspace().play_mode().step();
    }
    workspace().timeline().show(52);
    context().request_refresh();
    save_window("profiler");
    EXPECT_GT(find<QAbstractItemView>("profiler.table").model()->rowCount(), 5);
}

TEST_F(ManualPictures, TheReadmeAnimationRewindsAJumpUntilItLands) {
    constexpr std::string_view source = "platformer/plugins/player.cpp";
    open(copy_example(folder, "platformer") / "scenes/level_1.scene");
    window().resize(1280, 720);
    ASSERT_TRUE(eventually([&] { return workspace().models().loading().empty(); }));
    PlayMode& play = workspace().play_mode();
    Timeline& timeline = workspace().timeline();
    const Connection frame_by_frame = play.state_changed.connect([&] { play.pause(); });
    const auto hero = [&] { return entity("Hero").transform().world_position(); };
    const auto film_steps = [&](const QString& caption, const std::function<bool()>& done) {
        for (int frame = 0; !done() && frame < 600; ++frame) {
            play.step();
            if (frame % 4 == 0) {
                add_frame(caption, 67);
            }
        }
    };

    press("Ctrl+P");
    press("Ctrl+9");
    context().selection().set(entity("Hero"));
    dialogs.choose_item({"Transform", "position.y"});
    settle();
    click(find("timeline.pin"));
    InputState& input = workspace().world().input_state();
    const QString missing = "Miss a jump";
    film_steps(missing, [&] { return timeline.frame() == 28; });
    input.set_key(Key::w, true);
    film_steps(missing, [&] { return hero().z < -2; });
    const std::uint64_t jump = timeline.frame();
    input.set_key(Key::space, true);
    film_steps(missing, [&] { return timeline.frame() == jump + 70; });
    input.release_all();
    film_steps(missing, [&] { return timeline.frame() == jump + 90; });
    ASSERT_LT(hero().y, -3);
    add_frame(missing, 600);

    for (std::uint64_t frame = timeline.frame(); frame > jump - 16;) {
        timeline.show(frame -= 6);
        add_frame("Drag time back", 67);
    }
    add_frame("Drag time back", 700);

    context().show_panel("scene");
    find_in<editor::SceneView>("scene").state().change_camera(
        [](EditorCamera& camera) { camera.place({11, 3.6F, -4}, from_euler_angles({-13, 86, 0}), 11); });
    const QString saving = "Save a line of C++:   body.jump(jump_speed * 1.5F);";
    const auto code = workspace().code().registry();
    folder.write(source, replaced(folder.read(source), "jump(jump_speed)", "jump(jump_speed * 1.5F)"));
    ASSERT_TRUE(eventually([&] { return workspace().code().registry() != code; }));
    add_frame(saving, 2400);

    const QString landing = "Replay from here, and the same jump lands";
    click(find("timeline.replay"));
    film_steps(landing, [&] { return timeline.run()->feed.frames_left() == 0; });
    EXPECT_NEAR(hero().y, 0.5F, 0.1F);
    EXPECT_LT(hero().z, -8);
    add_frame(landing, 2600);
    save_window("timeline");
    if (!output.isEmpty()) {
        animation.save(output.toStdString() + "/rewind.webp");
    }
}

}  // namespace
}  // namespace tenon::testing
