// Tests the player's window under a window manager, because full screen needs one.
#include "editor/support/virtual_display.hpp"
#include "support/programs.hpp"
#include "support/scratch.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

#include <QStandardPaths>

namespace tenon::testing {
namespace {

class PlayerWindow : public ::testing::Test {
protected:
    void SetUp() override {
        const QString openbox = QStandardPaths::findExecutable("openbox");
        if (openbox.isEmpty()) {
            GTEST_SKIP() << "needs openbox";
        }
        manager.emplace(start(openbox.toStdString(), {"--sm-disable", "--startup", "echo ready"}));
        ASSERT_TRUE(says(*manager, "ready"));
        folder.write("game/tenon.json", R"({"tenon": 1, "start_scene": {"$asset": "main.scene"},
            "packages": [{"id": "tenon.lua"}], "settings": {"display": {"width": 320, "height": 200}}})");
        folder.write("game/main.scene", R"({"tenon": 1, "entities": {"1": {"components": {"Menu": {}}}}})");
        folder.write("game/menu.lua", R"(local Menu = tenon.component { name = "Menu" }
            function Menu:on_update()
                local input, world = tenon.input, tenon.world
                if input.pressed("key.s") then world.set_display({ width = 400, height = 300 }) end
                if input.pressed("key.h") then world.set_display({ width = 3840, height = 400 }) end
                if input.pressed("key.v") then world.set_display({ vsync = false }) end
                if input.pressed("key.q") then world.quit() end
                local size = input.screen_size()
                local state = ("%dx%d %s"):format(size.x, size.y, tostring(world.display().vsync))
                if state ~= self.said then print(state) end
                self.said = state
            end
            return Menu)");
    }

    os::Process play(std::vector<std::string> flags) {
        flags.insert(flags.begin(), {"run", folder / "game"});
        return start(built_program("tenon"), std::move(flags));
    }

    /// Waits for the window to get the focus before pressing the key. The game prints its first output before
    /// its window opens, and an earlier key press would be lost.
    void press(const char* key) {
        os::Process focus = start(TENON_XDOTOOL, {"search", "--sync", "--onlyvisible", "--name", "^game$",
                                                  "windowfocus", "--sync"});
        EXPECT_EQ(wait_for_exit(focus), 0);
        os::Process typing = start(TENON_XDOTOOL, {"key", key});
        EXPECT_EQ(wait_for_exit(typing), 0);
    }

    /// Waits until the program's last line of output ends with `words`.
    static ::testing::AssertionResult says(os::Process& program, std::string_view words) {
        for (int wait = 0; wait < 600 && !program.poll(100); ++wait) {
            if (program.output().ends_with(concat(words, '\n'))) {
                return ::testing::AssertionSuccess();
            }
        }
        return ::testing::AssertionFailure() << program.output();
    }

    std::string displayscale = "1";

    os::Process start(const std::filesystem::path& program, std::vector<std::string> arguments) {
        return must(os::Process::start({.program = program,
                                        .arguments = std::move(arguments),
                                        .environment = {{"DISPLAY", display.name()},
                                                        {"WAYLAND_DISPLAY", {}},
                                                        {"SDL_VIDEO_X11_SCALING_FACTOR", displayscale},
                                                        {"XDG_CONFIG_HOME", folder.path()},
                                                        {"XDG_DATA_HOME", folder.path()}},
                                        .merge_errors = true}));
    }

    Scratch folder;
    VirtualDisplay display;
    std::optional<os::Process> manager;
};

TEST_F(PlayerWindow, F11FillsTheScreenAndASizeThatTheGameChoseIsKept) {
    os::Process game = play({});
    ASSERT_TRUE(says(game, "320x200 true"));
    press("F11");
    ASSERT_TRUE(says(game, "1920x1080 true"));
    press("F11");
    ASSERT_TRUE(says(game, "320x200 true"));
    press("h");
    ASSERT_TRUE(says(game, "1920x200 true")) << "a window does not outgrow the screen";
    press("s");
    ASSERT_TRUE(says(game, "400x300 true"));
    press("q");
    EXPECT_EQ(wait_for_exit(game), 0);

    os::Process again = play({});
    EXPECT_TRUE(says(again, "400x300 true"));
}

TEST_F(PlayerWindow, AFlagHoldsWhenTheGameChangesAnotherSetting) {
    os::Process game = play({"--fullscreen"});
    ASSERT_TRUE(says(game, "1920x1080 true"));
    press("v");
    ASSERT_TRUE(says(game, "1920x1080 false"));
    press("q");
    EXPECT_EQ(wait_for_exit(game), 0);
    EXPECT_THAT(game.output(), ::testing::Not(::testing::HasSubstr("320x200 false")));
}

TEST_F(PlayerWindow, IsTwiceAsLargeOnA200PercentDisplay) {
    displayscale = "2";
    os::Process game = play({});
    EXPECT_TRUE(says(game, "640x400 true"));
}

TEST_F(PlayerWindow, AnExportedGameCompilesAllItsShadersBeforeItsFirstPicture) {
    folder.write("game/tenon.json", R"({"tenon": 1, "start_scene": {"$asset": "main.scene"},
        "packages": [{"id": "tenon.lua"}, {"id": "tenon.effects"}], "settings": {"display": {"width": 64, "height": 64}}})");
    folder.write("game/main.scene",
                 R"({"tenon": 1, "entities": {"1": {"components": {"Menu": {}, "Camera": {}}},
        "2": {"position": [0, -1, -5], "components": {"MeshRenderer": {}}}}})");
    folder.write("game/blast.prefab", R"({"tenon": 1, "entities": {
        "root": {"position": [0, 0, -4], "components": {"ParticleEmitter": {"rate": 1000}, "Decal": {}}},
        "1": {"name": "Flash", "parent": "root", "active": false, "components": {"Light": {"type": "point"}}}}})");
    folder.write("game/menu.lua", R"(local Menu = tenon.component { name = "Menu" }
        function Menu:on_update()
            if tenon.world.frame() == 3 then tenon.world.spawn("blast.prefab"):find("Flash").active = true end
        end)");
    const auto compiles_in_play = [&](const std::filesystem::path& program,
                                      std::vector<std::string> arguments) {
        const std::string file = folder / "trace.json";
        arguments.insert(arguments.end(), {"--frames", "12", "--profile", file});
        os::Process game = start(program, std::move(arguments));
        EXPECT_EQ(wait_for_exit(game), 0) << game.output();
        const std::string trace = folder.read("trace.json");
        EXPECT_THAT(trace, ::testing::HasSubstr(R"("cat":"GPU","name":"Opaque surfaces")"));
        return trace.rfind("Compile a shader") > trace.find(R"("name":"Rendering")");
    };
    EXPECT_TRUE(compiles_in_play(built_program("tenon"), {"run", folder / "game"}));
    const Outcome exported = run_tenon(folder / "game", {"export"});
    ASSERT_EQ(exported.exit_code, 0) << exported;
    EXPECT_FALSE(compiles_in_play(folder / "game/export/play", {}));
}

}  // namespace
}  // namespace tenon::testing
