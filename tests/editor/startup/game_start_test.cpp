// The window in which an exported game says why it cannot start.
#include "editor/support/virtual_display.hpp"
#include "support/programs.hpp"
#include "support/scratch.hpp"
#include "support/waiting.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

TEST(ExportedGameStart, AWindowSaysWhyItFailedUnlessAScriptStartedIt) {
    const Scratch folder;
    folder.write("game/tenon.json",
                 R"({"tenon": 1, "name": "Maze", "start_scene": {"$asset": "main.scene"}})");
    folder.write("game/main.scene", R"({"tenon": 1, "entities": {"1": {}}})");
    ASSERT_EQ(run_tenon(folder / "game", {"export"}).exit_code, 0);

    const VirtualDisplay display;
    const auto xdotool = [&](std::vector<std::string> arguments) {
        return run_program({.program = TENON_XDOTOOL,
                            .arguments = std::move(arguments),
                            .environment = {{"DISPLAY", display.name()}}})
            .output;
    };
    // xdotool cannot search for SDL's message box, so the pointer waits where that will appear.
    xdotool({"mousemove", "960", "390"});
    const std::string over_nothing = xdotool({"getmouselocation"});
    os::ProcessSettings game{.program = folder / "game/export/maze",
                             .environment = {{"DISPLAY", display.name()},
                                             {"XDG_DATA_HOME", folder.path()},
                                             {"MESA_GL_VERSION_OVERRIDE", "3.3"}}};
    const auto expect_window = [&](const char* reason) {
        os::Process process = must(os::Process::start(game));
        ASSERT_TRUE(wait_until([&] { return xdotool({"getmouselocation"}) != over_nothing; })) << reason;
        ASSERT_TRUE(
            wait_until([&] { return xdotool({"key", "Return", "getmouselocation"}) == over_nothing; }));
        EXPECT_EQ(wait_for_exit(process), 1);
        EXPECT_THAT(process.errors(), ::testing::HasSubstr(reason));
    };
    expect_window("cannot open a window with OpenGL 4.1");
    folder.write("game/export/lib/libtenon.so", "cut short");
    expect_window("libtenon.so is damaged");

    game.arguments = {"--frames", "1"};
    EXPECT_EQ(run_program(game).exit_code, 1);
}

}  // namespace
}  // namespace tenon::testing
