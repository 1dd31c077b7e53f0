// `tenon export`, and the game that it writes.
#include "assets/image.hpp"
#include "base/os/machine.hpp"
#include "document/json/json.hpp"
#include "project/code/toolchain.hpp"
#include "project/former_names.hpp"
#include "runtime/replay/recording.hpp"
#include "support/clone.hpp"
#include "support/exported_game.hpp"
#include "support/lua_language_server.hpp"
#include "support/models/model_files.hpp"
#include "support/models/rigged_files.hpp"
#include "support/playground.hpp"
#include "support/programs.hpp"
#include "support/replaced.hpp"
#include "support/test_world.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

#include <ranges>

namespace tenon::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(Export, ARecordedPlaythroughWinsTheExportedPlatformer) {
    const Scratch folder;
    const Scratch home;
    const fs::path project = copy_example(folder, "platformer");
    const Outcome tested = run_tenon(project, {"test", "--record", "--json"});
    ASSERT_EQ(tested.exit_code, 0) << tested;
    const Value report = must(parse_json(tested.output)).value;
    const Value& playthrough = report["tests"].items().back();
    ASSERT_EQ(playthrough["file"].text(), "tests/playthrough.test.lua");
    EXPECT_EQ(playthrough["output"].text(), "");
    fs::copy_file(project / playthrough["recording"].text(), home / "win.recording");
    const Outcome from_source =
        run_tenon(project, {"run", "--headless", "--replay", home / "win.recording", "--dump", "-"});
    const Outcome exported = run_tenon(project, {"export", "-o", folder / "out"});
    ASSERT_EQ(exported.exit_code, 0) << exported;
    EXPECT_EQ(exported.errors, "");
    EXPECT_EQ(lua_warnings(project), "");
    fs::remove_all(project);
    fs::rename(folder / "out", home / "moved");

    const Outcome played = play_exported(home / "moved/skyhop", home,
                                         {"--headless", "--replay", "win.recording", "--dump", "-",
                                          "--screenshot", "won.png", "--size", "320x180"},
                                         true);
    ASSERT_EQ(played.exit_code, 0) << played;
    EXPECT_EQ(played.output, from_source.output);
    EXPECT_THAT(played.output, ::testing::ContainsRegex("Score [5-9][0-9]  ·  Best [5-9][0-9]"));
    EXPECT_TRUE(fs::exists(home / "won.png"));

    // The loader prints its search paths. They must never include Tenon's build folder, even if it exists.
    const fs::path engine = os::engine_folder();
    EXPECT_THAT(played.errors,
                AllOf(HasSubstr("moved/bin/../lib/libtenon.so"), Not(HasSubstr(engine.native() + '/')),
                      Not(HasSubstr(must(Toolchain::of_engine(engine)).environment.native()))));
    const std::string list = home.read("moved/tenon-game.txt");
    EXPECT_THAT(list,
                AllOf(HasSubstr("licenses/jolt-physics/"), HasSubstr("licenses/lua/"),
                      HasSubstr("game/sounds/music.ogg"),
                      Not(::testing::ContainsRegex("Qt|authoring|libGL|libX|\\.cpp|tests/|test-worker"))));
}

class SmallExport : public ::testing::Test {
protected:
    SmallExport() {
        folder.write("game/tenon.json",
                     R"({"tenon": 1, "name": "My Game!", "start_scene": {"$asset": "main.scene"},
            "packages": [{"id": "tenon.lua"}], "settings": {"export": {"include": ["extra"]}}})");
        folder.write("game/main.scene", scene_text(R"("1": {"prefab": {"$asset": "used.prefab"}})"));
        for (const char* name : {"used.prefab", "unused.prefab", "named.prefab", "extra/listed.prefab"}) {
            folder.write(concat("game/", name), R"({"tenon": 1, "entities": {"root": {}}})");
        }
        folder.write("game/spawn.lua", "return 'named.prefab'");
        folder.write("game/tools/edit.lua", "return 'unused.prefab'");
    }

    Outcome export_it() { return run_tenon(folder / "game", {"export"}); }
    Outcome play() { return play_exported(out / "my-game", folder, {"--headless", "--frames", "2"}); }

    Scratch folder;
    fs::path out = folder / "game/export";
};

TEST_F(SmallExport, HoldsWhatIsUsedAndNamesWhatIsMissingOrDamaged) {
    folder.write("game/a.test.lua", "tenon.test('a', function() return 'unused.prefab' end)");
    folder.write("game/plugins/a.test.cpp", "#error \"unused.prefab\"");
    ASSERT_EQ(export_it().exit_code, 0);
    const std::string list = folder.read("game/export/tenon-game.txt");
    EXPECT_THAT(list, AllOf(HasSubstr("game/used.prefab"), HasSubstr("named.prefab"),
                            HasSubstr("listed.prefab"), Not(HasSubstr("unused")), Not(HasSubstr("tools/")),
                            Not(HasSubstr(".test.")), Not(HasSubstr("jolt"))));
    EXPECT_EQ(play().exit_code, 0) << play();

    for (const char* path : {"lib/libtenon.so", "bin/tenon-player", "game/used.prefab", "tenon-game.txt"}) {
        const std::string whole = must(read_file(out / path));
        std::string changed = whole;
        changed[changed.size() - 2] ^= 1;
        must(write_file(out / path, changed));
        EXPECT_THAT(play().errors, HasSubstr(concat(path, " is damaged")));
        fs::remove(out / path);
        EXPECT_THAT(play().errors, HasSubstr(concat(path, " is missing")));
        must(write_file(out / path, whole));
    }

    folder.write("game/export/notes.txt", "mine");
    folder.write("game/spawn.lua", "");
    ASSERT_EQ(export_it().exit_code, 0);
    EXPECT_FALSE(fs::exists(out / "game/named.prefab"));
    EXPECT_EQ(folder.read("game/export/notes.txt"), "mine");
}

TEST_F(SmallExport, HoldsImportedModelsAndNoImporter) {
    folder.write("game/art/maps/skin.png", must(encode_png(quarters())));
    folder.write("game/art/import-defaults.meta",
                 R"({"tenon": 1, "model": {"scale": 0.5}, "texture": {"filter": "nearest"}})");
    write_square(folder, "game/art/tile", textured_square("maps/skin.png"));
    folder.write("game/art/skin.png", must(encode_png(quarters())));
    write_fbx_strip(folder, "game/art/strip", true);
    folder.write("game/main.scene", scene_text(R"("1": {"prefab": {"$asset": "art/tile.gltf"}},
        "2": {"position": [1, 0, 0], "components": {"MeshRenderer": {"mesh": {"$asset": "art/strip.fbx"}}}})"));
    const auto shot = [&](const char* name) {
        return std::vector<std::string>{"--headless", "--frames",     "1",          "--size",
                                        "64x64",      "--screenshot", folder / name};
    };
    std::vector<std::string> arguments = shot("project.png");
    arguments.insert(arguments.begin(), "run");
    ASSERT_EQ(run_tenon(folder / "game", arguments).exit_code, 0);
    ASSERT_EQ(export_it().exit_code, 0);
    EXPECT_THAT(folder.read("game/export/tenon-game.txt"),
                AllOf(Not(HasSubstr("assimp")), Not(HasSubstr("draco")), Not(HasSubstr("tile.bin"))));

    fs::remove_all(folder / "game/art");
    const Outcome played = play_exported(out / "my-game", folder, shot("game.png"));
    EXPECT_EQ(played.errors, "");
    EXPECT_EQ(folder.read("game.png"), folder.read("project.png"));
}

TEST_F(SmallExport, HoldsShadersWithTheirIncludesAndEffectsButNoCompiler) {
    folder.write("game/tenon.json",
                 R"({"tenon": 1, "name": "My Game!", "start_scene": {"$asset": "main.scene"},
        "packages": [{"id": "tenon.effects"}]})");
    std::filesystem::remove(folder / "game/spawn.lua");
    folder.write("game/quarters.png", must(encode_png(quarters())));
    folder.write("game/lib/dim.glsl", "const float dim = 0.5;");
    folder.write("game/look.shader", R"(#include "lib/dim.glsl"
        uniform sampler2D image;
        void surface(inout Surface s) { s.emissive = texture(image, s.uv).rgb * dim; })");
    folder.write("game/look.material", R"({"tenon": 1, "material": {"shader": {"$asset": "look.shader"},
        "parameters": {"image": {"$asset": "quarters.png"}}}})");
    folder.write("game/main.scene", scene_text(R"("1": {"components": {"ParticleEmitter": {"prewarm": true},
        "MeshRenderer": {"material": {"$asset": "look.material"}}}})"));
    ASSERT_EQ(run_tenon(folder / "game", {"run", "--headless", "--frames", "1", "--size", "64x64",
                                          "--screenshot", folder / "project.png"})
                  .errors,
              "");
    ASSERT_EQ(export_it().exit_code, 0);
    EXPECT_THAT(folder.read("game/export/tenon-game.txt"),
                AllOf(Not(HasSubstr("glslang")), Not(HasSubstr("checker"))));

    const Outcome played = play_exported(
        out / "my-game", folder,
        {"--headless", "--frames", "1", "--size", "64x64", "--screenshot", folder / "game.png"});
    EXPECT_EQ(played.errors, "");
    EXPECT_EQ(folder.read("game.png"), folder.read("project.png"));
}

TEST_F(SmallExport, OfAProjectWithNoIdListsItsFormerNames) {
    const Clone clone{folder};
    clone.commit();
    folder.write("game/tenon.json", replaced(folder.read("game/tenon.json"), "My Game!", "Sequel"));
    ASSERT_EQ(export_it().exit_code, 0);
    fs::remove_all(folder / ".git");
    EXPECT_THAT(former_names(must(Project::find(out / "game"))), ::testing::ElementsAre("My Game!"));
}

TEST_F(SmallExport, HoldsWhatAPackagesCodeNames) {
    folder.write("game/tenon.json", R"({"tenon": 1, "start_scene": {"$asset": "main.scene"},
        "packages": [{"path": "../kit"}]})");
    folder.write("kit/tenon-package.json",
                 R"({"tenon": 1, "id": "my.kit", "module": "kit", "runtime_sources": ["src"]})");
    folder.write("kit/src/kit.cpp", R"(extern const char* const wanted = "unused.prefab";)");
    const Outcome exported = export_it();
    ASSERT_EQ(exported.exit_code, 0) << exported;
    EXPECT_TRUE(fs::exists(out / "game/unused.prefab"));
}

TEST_F(SmallExport, RefusesErrorsAndAFolderThatHoldsSomethingElse) {
    EXPECT_THAT(run_tenon(folder / "game", {"export", "-o", "extra"}).errors,
                HasSubstr("neither an empty folder nor an earlier export"));
    folder.write("game/unused.prefab", "{ oops");
    const Outcome refused = export_it();
    EXPECT_EQ(refused.exit_code, 1);
    EXPECT_THAT(refused.errors, AllOf(HasSubstr("unused.prefab:1"), HasSubstr("nothing was exported")));
    EXPECT_FALSE(fs::exists(out));
}

TEST_F(SmallExport, KeepsARecordingOfItsLastRunThatTheProjectReplays) {
    folder.write("game/main.scene", scene_text(R"("1": {"name": "Walker", "components": {"Walker": {}}})"));
    const std::string script = R"(local Walker = tenon.component { name = "Walker" }
        function Walker:on_update() if tenon.world.frame() > 40 then self.entity:translate(vec3(1, 0, 0)) end end)";
    folder.write("game/walker.lua", script);
    ASSERT_EQ(export_it().exit_code, 0);
    for (const char* frames : {"10", "100"}) {
        ASSERT_EQ(play_exported(out / "my-game", folder, {"--headless", "--frames", frames}).exit_code, 0);
    }
    EXPECT_EQ(must(read_recording(folder / "tenon/games/My Game!.previous.recording")).frames.size(), 10U);
    const auto replay = [this] {
        return run_tenon(folder / "game",
                         {"run", "--headless", "--replay", folder / "tenon/games/My Game!.recording"});
    };
    EXPECT_EQ(replay().errors, "");
    folder.write("game/walker.lua", script + "\nfunction Walker:on_start() self.entity.name = 'Runner' end");
    EXPECT_THAT(replay().errors, HasSubstr("differs in name; the code has changed"));
    folder.write("game/walker.lua", replaced(script, "vec3(1", "vec3(2"));
    EXPECT_THAT(replay().errors,
                HasSubstr("between frames 31 and 60: 'Walker' (0000000000000001) differs in position"));
}

#ifndef __SANITIZE_ADDRESS__  // AddressSanitizer would report the crash itself.
TEST_F(SmallExport, LogsCrashesAndLeavesOutEditorCode) {
    folder.write("game/main.scene", scene_text(R"("1": {"components": {"Crasher": {}}})"));
    folder.write("game/plugins/crasher.cpp", R"(#include <tenon/tenon.hpp>
        #include <thread>
        #ifdef TENON_EDITOR
        #error "built for the editor"
        #endif
        struct Crasher : tenon::ComponentPlugin {
            static void give_up() { std::abort(); }
            void on_start() override {
                log_warning("about to");
                std::thread{[] { give_up(); }}.join();
            }
        };
        TENON_COMPONENT(Crasher, "Crasher");)");
    ASSERT_EQ(export_it().exit_code, 0);
    EXPECT_THAT(play().errors, HasSubstr("My Game!.log has the stack trace"));
    EXPECT_THAT(folder.read("tenon/games/My Game!.log"),
                AllOf(HasSubstr("about to"), HasSubstr("My Game! 1.0, made with Tenon"),
                      HasSubstr("crashed: it aborted"), HasSubstr("at Crasher::give_up (crasher.cpp:7)"),
                      Not(HasSubstr("_ZN"))));
}
#endif

TEST_F(SmallExport, HoldsWhatTheLoaderWouldFindByAnyFormOfPath) {
    folder.write("game/main.scene", scene_text(R"("1": {"components": {"Spawn": {"what": "used.prefab"}}})"));
    folder.write("game/far/away.prefab", folder.read("game/used.prefab"));
    folder.write("game/tools/util.lua",
                 "return { spawn = function(path) return tenon.world.spawn(path) end }");
    folder.write("game/spawn.lua", R"(local _, util = pcall(require, "tools.util")
        local Spawn = tenon.component { name = "Spawn", attributes = { { "what", "" } } }
        function Spawn:on_start() print(util.spawn(self.what) ~= nil, util.spawn([[./Named.prefab]]) ~= nil, util.spawn("far" .. "/away.prefab") ~= nil) end)");
    const Outcome exported = export_it();
    ASSERT_EQ(exported.exit_code, 0) << exported;
    EXPECT_THAT(play().errors, HasSubstr("true\ttrue\ttrue"));
}

TEST_F(SmallExport, AnEarlierExportIsNoPartOfTheProjectAndOutlivesOneThatFails) {
    ASSERT_EQ(export_it().exit_code, 0);
    fs::remove(folder / "game/used.prefab");
    EXPECT_EQ(export_it().exit_code, 1);
    run_tenon(folder / "game", {"fmt", "."});
    EXPECT_EQ(play().exit_code, 0) << play();

    folder.write("game/main.scene", scene_text(""));
    const Outcome again = export_it();
    EXPECT_EQ(again.exit_code, 0) << again;
}

TEST_F(SmallExport, BundlesTheProjectsOwnLibraryAndNeverStopsSlowCode) {
    folder.write(
        "game/tenon.json",
        R"({"tenon": 1, "name": "My Game!", "start_scene": "main.scene", "settings": {"plugins": {"loop_seconds": 0.05}}})");
    fs::remove(folder / "game/spawn.lua");
    folder.write("game/main.scene", scene_text(R"("1": {"components": {"Slow": {}}})"));
    folder.write("game/third/answer.cpp", R"([[gnu::visibility("default")]] int answer() { return 42; })");
    folder.write("game/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.29)
        project(Game LANGUAGES CXX)
        find_package(Tenon REQUIRED)
        tenon_add_plugins()
        add_library(third SHARED third/answer.cpp)
        target_link_libraries(plugins PRIVATE third))");
    folder.write("game/plugins/slow.cpp", R"(#include <tenon/tenon.hpp>
        #include <chrono>
        int answer();
        struct Slow : tenon::ComponentPlugin {
            void on_start() override {
                for (const auto start = std::chrono::steady_clock::now(); std::chrono::steady_clock::now() - start < std::chrono::seconds{1};) {
                    for (volatile int spin = 0; spin < 1'000'000; spin = spin + 1) {}
                }
                log_info("answer " + std::to_string(answer()));
            }
        };
        TENON_COMPONENT(Slow, "Slow");)");
    const Outcome exported = export_it();
    ASSERT_EQ(exported.exit_code, 0) << exported;
    fs::remove_all(folder / "game/.tenon");
    EXPECT_THAT(play().errors, HasSubstr("answer 42"));
}

TEST_F(SmallExport, UsesTheHostsCppRuntimeIfThatIsNewer) {
    ASSERT_EQ(export_it().exit_code, 0);
    // Like a real system folder, this one has no space in its path.
    const fs::path host = fs::temp_directory_path() / concat("tenon-host-", os::this_process_id());
    for (const std::string_view version : {"libstdc++.so.6.0.1", "libstdc++.so.6.0.999"}) {
        fs::create_directory(host);
        fs::copy(out / "lib/libstdc++.so.6", host / version);
        fs::create_symlink(version, host / "libstdc++.so.6");
        const Outcome played =
            run_program({.program = out / "my-game",
                         .arguments = {"--help"},
                         .environment = {{"LD_LIBRARY_PATH", host}, {"LD_DEBUG", "libs"}}});
        fs::remove_all(host);
        EXPECT_EQ(played.errors.contains("/lib/libstdc++.so.6\n"), !version.ends_with("999")) << version;
    }
}

}  // namespace
}  // namespace tenon::testing
