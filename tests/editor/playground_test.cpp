// Follows a new user's first minutes with the playground example: edit, play, and change its code.
#include "editor/support/editor_test.hpp"
#include "support/replaced.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view scene_file = "playground/scenes/playground.scene";
constexpr std::string_view source_file = "playground/plugins/ball_controller.cpp";

class PlaygroundInEditor : public EditorTest {
protected:
    void SetUp() override { open_playground(); }

    QLineEdit& force() { return find<QLineEdit>("components.BallController.force"); }
    bool build_ends_as(Reloader::State state) {
        const auto now = [this] { return workspace().code().reloader().state(); };
        return eventually([&] { return now() == Reloader::State::building; }) &&
               eventually([&] { return now() != Reloader::State::building; }) && now() == state;
    }
};

TEST_F(PlaygroundInEditor, AValueIsChangedUndoneRedoneAndSavedAlone) {
    const std::string original = folder.read(scene_file);
    select("Ball");
    screenshot(window(), "selected");
    EXPECT_EQ(force().text(), "160");

    enter(force(), "220.5");
    EXPECT_TRUE(window().windowTitle().startsWith("playground* "));
    press("Ctrl+Z");
    EXPECT_EQ(force().text(), "160");
    EXPECT_TRUE(window().windowTitle().startsWith("playground "));
    press("Ctrl+Y");
    EXPECT_EQ(force().text(), "220.5");
    EXPECT_EQ(folder.read(scene_file), original);

    press("Ctrl+S");
    EXPECT_EQ(folder.read(scene_file), replaced(original, R"("force": 160)", R"("force": 220.5)"));
    EXPECT_TRUE(window().windowTitle().startsWith("playground "));
    EXPECT_EQ(log.errors() + log.warnings(), 0);
}

TEST_F(PlaygroundInEditor, TheKeyboardKnocksTheCratesOverAndStopPutsThemBack) {
    const auto crate_position = [this] { return entity("Crate 10").transform().world_position(); };
    const Vec3 start = crate_position();
    const QImage before = screenshot(find("scene"), "before");

    click(find("play.play"));
    EXPECT_TRUE(find("game.view").hasFocus());
    key_down("w");
    EXPECT_TRUE(eventually([&] { return crate_position().y < start.y - 1.5F; }));
    key_up("w");
    screenshot(window(), "playing");

    press("Ctrl+P");
    EXPECT_EQ(workspace().play_mode().state(), PlayState::editing);
    EXPECT_EQ(crate_position(), start);
    EXPECT_TRUE(screenshot(find("scene"), "after") == before);
    EXPECT_FALSE(workspace().stage().scenes().front()->modified());
    EXPECT_EQ(log.errors() + log.warnings(), 0);
}

TEST_F(PlaygroundInEditor, ChangedCodeIsLoadedWithValuesKeptAndBrokenCodeIsReported) {
    select("Ball");
    enter(force(), "75");
    const std::string source = replaced(folder.read(source_file), "TENON_ATTRIBUTES(force,",
                                        "int lives = 3; TENON_ATTRIBUTES(lives, force,");

    folder.write(source_file, replaced(source, "int lives = 3;", "int lives = three;"));
    ASSERT_TRUE(build_ends_as(Reloader::State::failed));
    EXPECT_THAT(rows_of(find_in<QAbstractItemView>("console")),
                ::testing::Contains(HasSubstr("plugins/ball_controller.cpp:12: ")));
    EXPECT_THAT(find<QLabel>("build_state").text().toStdString(), HasSubstr("did not build"));
    EXPECT_EQ(force().text(), "75");
    screenshot(window(), "broken");

    folder.write(source_file, source);
    ASSERT_TRUE(build_ends_as(Reloader::State::idle));
    EXPECT_EQ(find<QLineEdit>("components.BallController.lives").text(), "3");
    EXPECT_EQ(force().text(), "75");
    press("Ctrl+Z");
    EXPECT_EQ(force().text(), "160");
}

}  // namespace
}  // namespace tenon::testing
