// `tenon test`, and the helpers that its tests get.
#include "assets/image.hpp"
#include "base/file.hpp"
#include "document/json/json.hpp"
#include "project/code/reloader.hpp"
#include "runtime/replay/recording.hpp"
#include "support/lua_language_server.hpp"
#include "support/programs.hpp"
#include "support/test_world.hpp"

#include <tenon/game_test.hpp>
#include <tenon/runtime.hpp>
#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class GameplayTests : public ::testing::Test {
protected:
    GameplayTests() {
        folder.write("tenon.json", R"({"tenon": 1, "start_scene": {"$asset": "main.scene"},
            "packages": [{"id": "tenon.lua"}], "settings": {"display": {"width": 160, "height": 90}, "input": {
                "actions": {"jump": ["gamepad.south", "key.space"]},
                "axes": {"move": ["-key.a", "key.d", "gamepad.left_x"], "look": ["mouse.x"]}}}})");
        folder.write("main.scene", scene_text(R"(
            "1": {"name": "Hero", "components": {"Walker": {}}},
            "2": {"name": "Play", "components": {"HudButton": {"action": "Walker.Click", "target": {"$entity": "1"}}}},
            "3": {"name": "Menu", "active": false, "components": {"HudButton": {"layer": 1, "offset": [0, 200]}}},
            "4": {"name": "Panel", "active": false, "components": {"HudImage": {"anchor": "fill", "layer": 1}}})"));
        folder.write("counts.lua", "return { jumps = 0 }");
        folder.write("walker.lua", R"(local counts = require "counts"
            local Walker = tenon.component { name = "Walker", actions = { "Click" } }
            function Walker:Click() self.clicks = (self.clicks or 0) + 1 end
            function Walker:on_update(seconds)
                self.entity:translate(vec3(tenon.input.axis("move") * seconds, tenon.input.axis("look"), 0))
                if tenon.input.pressed("jump") then counts.jumps = counts.jumps + 1 end
                if tenon.input.pressed("key.x") then self:log_error("no ammo") end
                if tenon.input.pressed("key.q") then tenon.world.quit() end
            end
            function Walker:on_stop() if self.complains then self:log_error("left behind") end end)");
    }

    /// Runs `tenon test` on a machine with no OpenGL driver.
    [[nodiscard]] Outcome run_tests(std::vector<std::string> arguments = {}) const {
        arguments.insert(arguments.begin(), "test");
        return run_program({.program = built_program("tenon"),
                            .arguments = std::move(arguments),
                            .folder = folder.path(),
                            .environment = {{"__EGL_VENDOR_LIBRARY_FILENAMES", folder / "no driver"},
                                            {"XDG_DATA_HOME", folder / ".home"}}});
    }

    /// Returns the JSON of each test by its name.
    static std::map<std::string, Value> by_name(const Outcome& outcome) {
        std::map<std::string, Value> tests;
        const Value report = must(parse_json(outcome.output)).value;
        for (const Value& test : report["tests"].items()) {
            tests.emplace(test["name"].text(), test);
        }
        return tests;
    }

    static std::string failure_of(const Value& test) {
        const Value& failure = test["failure"];
        return concat(failure["file"].text(), ':', failure["line"].as_int64().value_or(0), ": ",
                      failure["message"].text());
    }

    [[nodiscard]] double hero_x_after_replay(const Value& test) const {
        const Outcome replayed =
            run_tenon(folder.path(), {"run", "--headless", "--replay", std::string{test["recording"].text()},
                                      "--dump", "-"});
        EXPECT_EQ(replayed.exit_code, 0) << replayed;
        return must(parse_json(replayed.output))
            .value["entities"]
            .items()[0]["position"]
            .items()[0]
            .as_double()
            .value();
    }

    Scratch folder;
};

TEST_F(GameplayTests, ScriptedInputPlaysTheGame) {
    folder.write("tests/input.test.lua", R"(local counts = require "counts"
        tenon.test("input", { scene = "main.scene" }, function(t)
            local hero = t.find("Hero")
            t.hold("key.d", 1.5)
            t.expect_equal(tenon.world.frame(), 90)
            t.hold("move", 0.5, -1)
            t.hold("move", 2, 0.25)
            t.hold("look", 0.5, 2)
            t.wait(1)
            t.expect_near(hero.position, vec3(1.5, 60, 0), 0.001)
            t.tap("jump")
            t.tap("key.space")
            t.expect_equal(counts, { jumps = 2 })
            t.click("Play")
            t.expect_equal(hero:get("Walker").clicks, 1)
            t.expect_error("no ammo")
            t.tap("key.x")
            print("hello")
            t.tap("key.q")
            assert(t.has_quit())
        end)
        tenon.test("start", { store = { best = 12 }, size = { 64, 48 } }, function(t)
            t.expect_equal(counts.jumps, 0)
            t.expect_equal(tenon.store.get("best"), 12)
            t.expect_equal(tenon.input.screen_size(), vec2(64, 48))
            tenon.store.set("best", 13)
            tenon.store.save()
            tenon.world.set_time_scale(0.5)
            t.wait(1)
            t.expect_equal(tenon.world.frame(), 120)
            tenon.world.set_paused(true)
            t.wait(1)
            t.expect_equal(tenon.world.frame(), 180)
        end))");
    const Outcome outcome = run_tests({"-v"});
    EXPECT_EQ(outcome.exit_code, 0) << outcome;
    EXPECT_THAT(outcome.output, AllOf(HasSubstr("hello"), HasSubstr("Ran 2 tests: 2 passed, 0 failed.")));
    EXPECT_FALSE(exists(folder / ".home"));
    EXPECT_TRUE(is_empty(folder / ".tenon/test-results"));
}

TEST_F(GameplayTests, EachFailureNamesItsCauseAndItsLine) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"assert(false, 'mine')", "mine"},
        {"t.wait_until(function() end, 0.5, 'it opens')",
         "timed out after 0.5 s while waiting until it opens"},
        {"t.expect_equal({ 1, a = 'x' }, { 1 }, 'the bag')", R"(the bag should be {1}, but is {1, a = "x"})"},
        {"t.expect_near(2, 1, 0.5)", "the value should be within 0.5 of 1, but is 2"},
        {"t.hold('jumb', 1)", "there is no input action or axis 'jumb'; did you mean 'jump'?"},
        {"t.wait(1e9)", "the wait is longer than a test's limit"},
        {"t.click('Pley')", "there is no entity named 'Pley'; did you mean 'Play'?"},
        {"t.click('Menu')", "cannot click 'Menu': it is hidden"},
        {"t.find('Panel').active = true; t.click('Play')", "cannot click 'Play': it is covered by 'Panel'"},
        {"t.find('Menu').active = true; t.click('Play')",
         "cannot click 'Play': it is covered by a higher layer"},
        {"pcall(t.tap, 'key.x')", "the game logged an error:\nmain.scene"},
        {"t.find('Hero'):get('Walker').complains = true", "the game logged an error"},
        {"t.expect_error('no ammo')", "the game never logged the expected error 'no ammo'"},
        {"t.expect_screenshot('a.png')", "cannot take the screenshot"},
    };
    std::string script;
    for (const auto& [index, each] : std::views::enumerate(cases)) {
        script += concat("tenon.test('", index + 1, "', function(t) ", each.first, " end)\n");
    }
    folder.write("a.test.lua", script);
    const Outcome outcome = run_tests({"--json"});
    EXPECT_EQ(outcome.exit_code, 1) << outcome;
    const std::map<std::string, Value> tests = by_name(outcome);
    for (const auto& [index, each] : std::views::enumerate(cases)) {
        EXPECT_THAT(failure_of(tests.at(concat(index + 1))),
                    HasSubstr(concat("a.test.lua:", index + 1, ": ", each.second)));
    }
}

TEST_F(GameplayTests, AStuckTestFailsAloneAndSeedsRepeat) {
    folder.write("a.test.lua", R"(
        tenon.test("stuck", { timeout = 0.01 }, function(t) string.rep("a", 5000):find(".-.-.-.-b") end)
        tenon.test("endless", { timeout = 0.01 }, function(t) while true do t.wait(1) end end)
        for index, seed in ipairs { 1, 1, 2 } do
            tenon.test("seed " .. index, { seed = seed }, function(t) print(math.random()) end)
        end)");
    const std::map<std::string, Value> tests = by_name(run_tests({"--json", "--jobs", "3"}));
    EXPECT_THAT(failure_of(tests.at("stuck")), HasSubstr("a.test.lua:2: the test was stuck"));
    EXPECT_THAT(failure_of(tests.at("endless")), HasSubstr("its timeout of 0.01 s"));
    EXPECT_EQ(tests.at("seed 3")["status"].text(), "passed");
    EXPECT_EQ(tests.at("seed 1")["output"].text(), tests.at("seed 2")["output"].text());
    EXPECT_NE(tests.at("seed 1")["output"].text(), tests.at("seed 3")["output"].text());
    EXPECT_EQ(by_name(run_tests({"--json", "-f", "SEED 1", "--seed", "2"})).at("seed 1")["output"].text(),
              tests.at("seed 3")["output"].text());
}

TEST_F(GameplayTests, RecordingsReplayWhatTheTestDid) {
    folder.write("a.test.lua", R"(
        tenon.test("input", function(t) t.hold("key.d", 2); t.fail("stop") end)
        tenon.test("cheat", function(t)
            t.wait(1); t.find("Hero").position = vec3(5, 0, 0); t.hold("key.d", 1); t.fail("stop")
        end))");
    const std::map<std::string, Value> tests = by_name(run_tests({"--json"}));
    EXPECT_NEAR(hero_x_after_replay(tests.at("cheat")), 6, 0.001);
    const Outcome from_outside = run_tenon("/", {"test", folder.path(), "-f", "input"});
    const std::string recording = full_path(folder / tests.at("input")["recording"].text());
    EXPECT_THAT(from_outside.output, HasSubstr(concat("--replay '", recording.substr(1), "'\n")));
    EXPECT_THAT(from_outside.output, HasSubstr("screenshot.png'\n"));

    remove(folder / "a.test.lua");
    EXPECT_NEAR(hero_x_after_replay(tests.at("input")), 2, 0.001);
}

TEST_F(GameplayTests, ScreenshotsAreComparedWithReferences) {
    folder.write(
        "a.test.lua",
        R"(tenon.test("look", function(t) t.expect_screenshot("shots/a.png", { tolerance = 0.01 }) end))");
    const auto look = [&] { return by_name(run_tenon(folder.path(), {"test", "--json"})).at("look"); };
    EXPECT_THAT(failure_of(look()), HasSubstr("shots/a.png does not exist"));
    ASSERT_EQ(run_tenon(folder.path(), {"test", "--update-screenshots"}).exit_code, 0);

    Image reference = must(read_image(folder / "shots/a.png"));
    ASSERT_EQ(reference.width, 160);
    const auto paint = [&](int pixels) {
        std::fill_n(reference.pixels.begin(), pixels, Pixel{.r = 255, .b = 255});
        must(write_png(reference, folder / "shots/a.png"));
    };
    paint(144);
    EXPECT_EQ(look()["status"].text(), "passed");
    paint(288);
    const Value changed = look();
    EXPECT_THAT(failure_of(changed), HasSubstr("2% of the pixels differ"));
    EXPECT_EQ(
        std::ranges::count(must(read_image(folder / changed["difference"].text())).pixels, Pixel{.r = 255}),
        288);
}

TEST_F(GameplayTests, TestsAreListedAndFilteredAndFindingNoneIsAnError) {
    EXPECT_THAT(run_tests().errors, HasSubstr("there are no tests"));
    folder.write("a.test.lua", "tenon.test('one', function() end)");
    folder.write("more/b.test.lua", "\ntenon.test('two', function() error('no') end)");
    EXPECT_EQ(run_tests({"--list"}).output, "a.test.lua:1: one\nmore/b.test.lua:2: two\n");
    EXPECT_EQ(run_tests({"a.test.lua"}).exit_code, 0);
    EXPECT_EQ(run_tests({"more"}).exit_code, 1);
    const Outcome unmatched = run_tests({"--filter", "three"});
    EXPECT_EQ(unmatched.exit_code, 1);
    EXPECT_THAT(unmatched.errors, HasSubstr("no test's name contains 'three'"));
    EXPECT_EQ(run_tests({"--jobs", "0"}).exit_code, 2);
    EXPECT_EQ(run_tests({"--junit", "a.test.lua"}).exit_code, 2);

    folder.write("broken.lua", "tenon.component {");
    EXPECT_THAT(run_tests({"a.test.lua"}).errors, HasSubstr("broken.lua:1: error"));
}

TEST_F(GameplayTests, JUnitXmlEscapesTextAndHoldsFilesThatDoNotLoad) {
    folder.write("a.test.lua",
                 R"(tenon.test('<a & "b">', function(t) print("\0\xff]]>"); t.fail("x\ny") end))");
    folder.write("b.test.lua", "tenon.test('twin', function() end)\ntenon.test('twin', function() end)");
    EXPECT_EQ(run_tests({"--junit", "out/results.xml"}).exit_code, 1);
    EXPECT_THAT(folder.read("out/results.xml"),
                AllOf(HasSubstr(R"(<testsuites tests="2" failures="1" errors="1")"),
                      HasSubstr(R"(name="&lt;a &amp; &quot;b&quot;&gt;")"),
                      HasSubstr(R"(<failure message="x&#10;y">)"),
                      HasSubstr("b.test.lua:2: error: the file already has a test named 'twin'"),
                      Not(HasSubstr("\xff")), Not(HasSubstr(std::string(1, '\0')))));
}

TEST_F(GameplayTests, TestFilesAreCheckedAndMovedButAreNoPartOfTheGame) {
    folder.write("a.test.lua",
                 "tenon.test('a', { scene = 'main.scene' }, function() end) -- tenon.component");
    RecordingLog log;
    Reloader reloader{must(Project::find(folder.path())), log};
    reloader.wait();
    EXPECT_EQ(log.text(), "");
    reloader.files_changed(
        std::array{full_path(folder / "a.test.lua"), full_path(folder / "plugins/a.test.cpp")});
    EXPECT_EQ(reloader.state(), Reloader::State::idle);
    reloader.files_changed(std::array{full_path(folder / "walker.lua")});
    EXPECT_EQ(reloader.state(), Reloader::State::building);

    EXPECT_EQ(run_tenon(folder.path(), {"mv", "main.scene", "hall.scene"}).exit_code, 0);
    EXPECT_THAT(folder.read("a.test.lua"), HasSubstr("'hall.scene'"));
    folder.write("a.test.lua", "\ntenon.test(");
    EXPECT_THAT(run_tenon(folder.path(), {"check"}).errors, HasSubstr("a.test.lua:2: error"));
}

TEST_F(GameplayTests, TheHelpersDriveARuntime) {
    auto runtime =
        Runtime::open(folder.path(), {.own_types = nullptr, .on_message = [](std::string_view) {}});
    ASSERT_TRUE(runtime) << runtime.error();
    GameTest t{*runtime};
    t.hold("move", 1);
    t.expect_near(t.find("Hero").transform().position(), Vec3{1, 0, 0}, 0.001);
    t.expect_equal(t.world().frame(), 60);
    t.finish();
    EXPECT_THAT([&] { t.expect_equal(Vec2{1, 0.1F}, Vec2{0}); },
                ::testing::ThrowsMessage<TestFailure>("the value should be (0, 0), but is (1, 0.1)"));
    EXPECT_THROW(t.tap("key.x"), TestFailure);
}

TEST(CppGameplayTests, RunBesideTheTestOfANewProject) {
    const Scratch folder;
    ASSERT_EQ(run_tenon(folder.path(), {"new", "."}).exit_code, 0);
    folder.write("plugins/ball.test.cpp", R"(#include <tenon/game_test.hpp>
        TENON_TEST("saved", {.store = "{\"best\": 12}", .size = {{64, 48}}})(tenon::GameTest& t) {
            t.expect_equal(t.world().store().get("best", 0), 13, "the best score");
        }
        TENON_TEST("crash", {.size = {{64, 48}}})(tenon::GameTest& t) {
            t.wait(1);
            *static_cast<volatile int*>(nullptr) = 1;
        }
        TENON_TEST("exit")(tenon::GameTest&) { std::_Exit(0); }
        TENON_TEST("fine")(tenon::GameTest& t) { t.hold("key.d", 1); t.expect(t.find("Ball").transform().position().x > 1); })");
    const Outcome outcome = run_tenon(folder.path(), {"test"});
    EXPECT_THAT(outcome.output,
                AllOf(HasSubstr("PASS  tests/ball.test.lua"), HasSubstr("2 passed, 3 failed.")))
        << outcome;
    EXPECT_THAT(
        outcome.errors,
        AllOf(HasSubstr("plugins/ball.test.cpp:3: error: the best score should be 13, but is 12"),
              HasSubstr("plugins/ball.test.cpp:7: error: the test used a null pointer"),
              HasSubstr("plugins/ball.test.cpp:9: error: the test ended its process with exit code 0")));

    folder.write("plugins/ball.test.cpp", "#error broken\n");
    const Outcome broken = run_tenon(folder.path(), {"test"});
    EXPECT_EQ(broken.exit_code, 1);
    EXPECT_THAT(broken.errors, HasSubstr("plugins/ball.test.cpp:1: error"));
    EXPECT_EQ(run_tenon(folder.path(), {"check"}).exit_code, 0);
    EXPECT_EQ(lua_warnings(folder.path()), "");
}

}  // namespace
}  // namespace tenon::testing
