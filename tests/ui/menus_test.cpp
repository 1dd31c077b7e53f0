// The ready-made menus, in the project tests/data/menus.
#include "runtime/settings/input_settings.hpp"
#include "support/playground.hpp"
#include "support/programs.hpp"
#include "ui/ui_game.hpp"

#include <tenon/audio.hpp>

namespace tenon::testing {
namespace {

class UiMenus : public UiGame {
protected:
    UiMenus() {
        using enum std::filesystem::copy_options;
        std::filesystem::copy(source_folder() / "tests/data/menus", folder.path(),
                              recursive | overwrite_existing);
        std::filesystem::copy(source_folder() / "packages/ui/menus", folder / "menus");
    }

    void expect_success(std::vector<std::string> arguments) const {
        const Outcome outcome = run_tenon(folder.path(), std::move(arguments));
        EXPECT_EQ(outcome.exit_code, 0) << outcome;
        EXPECT_THAT(outcome.errors, ::testing::Not(::testing::HasSubstr("warning")));
    }
};

TEST_F(UiMenus, TheOptionsWorkByMouseAndByGamepadAloneAndGamesAreSaved) {
    expect_success({"check"});
    expect_success({"test", "tests/menus.test.lua"});
}

TEST_F(UiMenus, ScreenshotsMatchAtThreeSizesInThreeLanguages) {
    expect_success({"test", "tests/screenshots.test.lua"});
}

TEST_F(UiMenus, ARecordingOfTheMenusReplaysExactly) {
    settings.input = read_input_settings(must(Project::find(folder.path())), log);
    settings.records = true;
    settings.checksum_interval = 1;
    start();
    for (const char* control : {"key.down", "key.down", "key.enter", "gamepad.right_shoulder", "key.down",
                                "key.left", "key.escape"}) {
        tap(control);
    }
    ASSERT_EQ(world().audio().volume("master"), 0.95F);
    folder.write("menus.recording", recording_text(game->recording()));
    expect_success({"run", "main.scene", "--headless", "--replay", "menus.recording"});
    start();
    run();
    EXPECT_EQ(world().audio().volume("master"), 0.95F) << "the volume is remembered";
}

}  // namespace
}  // namespace tenon::testing
