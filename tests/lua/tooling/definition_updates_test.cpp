// When Tenon writes the definitions in .tenon/lua/.
#include "base/file.hpp"
#include "base/os/folder_watcher.hpp"
#include "project/code/reloader.hpp"
#include "project/templates/scaffolding.hpp"
#include "support/lua_language_server.hpp"
#include "support/programs.hpp"
#include "support/test_world.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

struct LuaDefinitionUpdates : ::testing::Test {
    LuaDefinitionUpdates() {
        write_settings(R"({"id": "tenon.lua"})");
        folder.write("main.scene", scene_text(""));
        define("Door");
    }

    void write_settings(std::string_view packages) const {
        folder.write(
            "tenon.json",
            concat(R"({"tenon": 1, "start_scene": {"$asset": "main.scene"}, "packages": [)", packages, "]}"));
    }

    void define(std::string_view name) const {
        folder.write("type.lua", concat("tenon.component { name = '", name, "' }"));
    }

    Outcome tenon(std::vector<std::string> arguments) const {
        return run_tenon(folder.path(), std::move(arguments));
    }

    [[nodiscard]] std::string types() const { return folder.read(".tenon/lua/types.lua"); }
    [[nodiscard]] auto stamp(std::string_view file) const { return stamp_of(folder / ".tenon/lua" / file); }

    Scratch folder;
};

TEST_F(LuaDefinitionUpdates, EachCommandThatLoadsCodeWritesThem) {
    for (const std::vector<std::string>& command :
         {std::vector<std::string>{"build"}, {"check"}, {"run", "--headless", "--frames", "1"}}) {
        define("From_" + command.front());
        const Outcome outcome = tenon(command);
        EXPECT_EQ(outcome.exit_code, 0) << outcome;
        EXPECT_THAT(types(), HasSubstr("---@class From_" + command.front()));
    }
    EXPECT_THAT(types(), Not(HasSubstr("From_build")));
}

TEST_F(LuaDefinitionUpdates, OnlyAFileThatChangedIsWritten) {
    tenon({"check"});
    const auto api = stamp("api.lua");
    const auto before = stamp("types.lua");
    ASSERT_TRUE(api && before);
    tenon({"check"});
    EXPECT_EQ(stamp("types.lua"), before);
    define("Gate");
    tenon({"check"});
    EXPECT_NE(stamp("types.lua"), before);
    EXPECT_EQ(stamp("api.lua"), api);
}

TEST_F(LuaDefinitionUpdates, CodeThatFailsToLoadLeavesTheOlderOnes) {
    write_settings(R"({"id": "tenon.lua"}, {"id": "missing"})");
    EXPECT_EQ(tenon({"check"}).exit_code, 1);
    EXPECT_THAT(types(), HasSubstr("---@class Door"));
    define("Gate");
    EXPECT_EQ(tenon({"check"}).exit_code, 1);
    EXPECT_THAT(types(), HasSubstr("---@class Door"));
}

TEST_F(LuaDefinitionUpdates, AHotReloadWritesThemAndDoesNotCauseAnother) {
    RecordingLog log;
    os::FolderWatcher watcher = must(os::FolderWatcher::start(folder.path()));
    Reloader reloader{must(Project::find(folder.path())), log};
    reloader.wait();
    EXPECT_THAT(types(), HasSubstr("---@class Door"));

    define("Gate");
    reloader.files_changed(watcher.take_changes());
    EXPECT_NE(reloader.wait(), nullptr);
    EXPECT_THAT(types(), HasSubstr("---@class Gate"));
    reloader.files_changed(watcher.take_changes());
    EXPECT_EQ(reloader.state(), Reloader::State::idle);
}

// A file takes the folder's place, because permissions do not stop a test that runs as root.
TEST_F(LuaDefinitionUpdates, AFailureToWriteThemIsAnErrorOnlyForIdeSetup) {
    folder.write(".tenon", "");
    const Outcome played = tenon({"run", "--headless", "--frames", "1"});
    EXPECT_EQ(played.exit_code, 0) << played;
    EXPECT_EQ(played.errors, "");
    const Outcome setup = tenon({"ide-setup"});
    EXPECT_EQ(setup.exit_code, 1);
    EXPECT_THAT(setup.errors, HasSubstr(".tenon"));
}

TEST_F(LuaDefinitionUpdates, AProjectWithoutLuaGetsNone) {
    write_settings("");
    EXPECT_EQ(tenon({"check"}).exit_code, 0);
    EXPECT_FALSE(stamp("api.lua"));
}

TEST_F(LuaDefinitionUpdates, IdeSetupAddsOnlyTheMissingFiles) {
    folder.write(".vscode/extensions.json", "mine");
    const Outcome outcome = tenon({"ide-setup"});
    EXPECT_EQ(outcome.exit_code, 0) << outcome;
    EXPECT_THAT(outcome.output, HasSubstr("Added .luarc.json"));
    EXPECT_EQ(folder.read(".vscode/extensions.json"), "mine");
    EXPECT_EQ(lua_warnings(folder.path()), "");
    EXPECT_THAT(tenon({"ide-setup"}).output, Not(HasSubstr("Added")));
}

TEST_F(LuaDefinitionUpdates, CreatingAScriptSetsUpAnOlderProject) {
    must(create_plugin_source(must(Project::find(folder.path())), PluginTemplate::script, "Coin", Schema{}));
    EXPECT_THAT(folder.read(".luarc.json"), HasSubstr(".tenon/lua"));
    EXPECT_THAT(folder.read("scripts/coin.lua"), HasSubstr("---@class Coin\n"));
}

TEST_F(LuaDefinitionUpdates, ANewProjectHasThemBeforeItsFirstBuild) {
    ASSERT_EQ(tenon({"new", "game"}).exit_code, 0);
    EXPECT_THAT(folder.read("game/.tenon/lua/types.lua"), HasSubstr("---@class RigidBody"));
    EXPECT_THAT(folder.read("game/.luarc.json"), HasSubstr(".tenon/lua"));
    EXPECT_THAT(folder.read("game/.vscode/extensions.json"), HasSubstr("sumneko.lua"));
}

}  // namespace
}  // namespace tenon::testing
