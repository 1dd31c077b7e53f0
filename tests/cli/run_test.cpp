// Tests `tenon run` from the command line.
#include "assets/image.hpp"
#include "document/json/json.hpp"
#include "support/playground.hpp"
#include "support/programs.hpp"
#include "support/test_world.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

#include <cstdlib>
#include <set>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view falling_ball =
    R"("1": {"name": "Ball", "position": [0, 50, 0],
             "components": {"MeshRenderer": {"mesh": "sphere"}, "Collider": {"shape": "sphere"}, "RigidBody": {}}})";

/// The ball's height after falling for one second, in steps of 1/60 s.
constexpr float fallen_height = 50 - (9.81F * 61 / 120);

Value dumped(const std::string& dump, std::string_view name) {
    const Value world = must(parse_json(dump)).value;
    for (const Value& entity : world["entities"].items()) {
        if (entity["name"].text() == name) {
            return entity;
        }
    }
    throw std::runtime_error{concat("the dump has no ", name)};
}

float y_of(const Value& vector) {
    return vector.items().size() == 3 ? vector.items()[1].as_float().value_or(NAN) : NAN;
}

float dumped_height(const std::string& dump, std::string_view name) {
    return y_of(dumped(dump, name)["world_position"]);
}

std::size_t count_colors(const Image& image) {
    std::set<std::uint32_t> colors;
    for (const Pixel& pixel : image.pixels) {
        colors.insert(std::bit_cast<std::uint32_t>(pixel));
    }
    return colors.size();
}

class RunCommand : public ::testing::Test {
protected:
    RunCommand() { folder.write("fall.scene", scene_text(falling_ball)); }

    /// Plays one second headless, and dumps to standard output.
    Outcome play(std::string path, const std::vector<std::string>& more = {}) const {
        std::vector<std::string> arguments{"run", std::move(path), "--headless", "--frames",
                                           "60",  "--dump",        "-"};
        arguments.append_range(more);
        return run_tenon(folder.path(), arguments);
    }

    void make_project() const {
        folder.write(
            "tenon.json",
            R"({"tenon": 1, "start_scene": {"$asset": "fall.scene"}, "packages": [{"id": "tenon.jolt"}]})");
    }

    Scratch folder;
};

TEST_F(RunCommand, ALoneScenePlaysWithJoltAndItsDumpIsLive) {
    const Outcome outcome = play("fall.scene");
    ASSERT_EQ(outcome.exit_code, 0) << outcome;
    EXPECT_EQ(outcome.errors, "");
    EXPECT_NEAR(dumped_height(outcome.output, "Ball"), fallen_height, 0.001F);
    EXPECT_NEAR(y_of(dumped(outcome.output, "Ball")["components"]["RigidBody"]["velocity"]), -9.81F, 0.001F);
    EXPECT_FALSE(std::filesystem::exists(folder / ".tenon"));
}

TEST_F(RunCommand, WithNoPathItPlaysTheStartSceneOfTheProjectAround) {
    make_project();
    std::filesystem::create_directory(folder / "deeper");
    const Outcome outcome =
        run_tenon(folder / "deeper", {"run", "--headless", "--frames", "60", "--dump", "out.json"});
    ASSERT_EQ(outcome.exit_code, 0) << outcome;
    EXPECT_EQ(outcome.output, "");
    EXPECT_NEAR(dumped_height(folder.read("deeper/out.json"), "Ball"), fallen_height, 0.001F);
}

TEST_F(RunCommand, MotionIsSavedByName) {
    folder.write("post.scene",
                 scene_text(R"("1": {"name": "Post", "components": {"RigidBody": {"motion": "static"}}})"));
    const Outcome outcome = play("post.scene");
    ASSERT_EQ(outcome.exit_code, 0) << outcome;
    EXPECT_EQ(dumped(outcome.output, "Post")["components"]["RigidBody"]["motion"].text(), "static");
    EXPECT_EQ(dumped_height(outcome.output, "Post"), 0);
}

TEST_F(RunCommand, AProjectWithoutABackendWarnsAndSucceeds) {
    folder.write("tenon.json", R"({"tenon": 1})");
    const Outcome outcome = play("fall.scene");
    ASSERT_EQ(outcome.exit_code, 0) << outcome;
    EXPECT_THAT(outcome.errors, AllOf(HasSubstr("warning: "), HasSubstr("tenon.jolt")));
    EXPECT_EQ(dumped_height(outcome.output, "Ball"), 50);
}

TEST_F(RunCommand, ItPlaysOnPastABadValueAndExitsWithOne) {
    folder.write("bad.scene", scene_text(concat(R"("2": {"components": {"RigidBody": {"mass": "heavy"}}},)",
                                                "\n", falling_ball)));
    const Outcome outcome = play("bad.scene");
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.errors, HasSubstr("bad.scene:2: error: "));
    EXPECT_NEAR(dumped_height(outcome.output, "Ball"), fallen_height, 0.001F);
}

TEST_F(RunCommand, ItPlaysOnPastACompileErrorAndExitsWithOne) {
    make_project();
    folder.write("plugins/broken.cpp", "\nint oops = ;\n");
    const Outcome outcome = play(".");
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.errors, HasSubstr("broken.cpp:2: error: "));
    EXPECT_NEAR(dumped_height(outcome.output, "Ball"), fallen_height, 0.001F);
}

TEST_F(RunCommand, WhatCannotBePlayedIsNamed) {
    folder.write("torn.scene", R"({"tenon": 1, "entities": {)");
    folder.write("aimless/tenon.json", R"({"tenon": 1})");
    folder.write("astray/tenon.json", R"({"tenon": 1, "start_scene": {"$asset": "gone.scene"}})");
    for (const auto& [path, clue] : {std::pair{"torn.scene", "torn.scene:1: error"},
                                     {"absent.scene", "absent.scene"},
                                     {".", "tenon.json"},
                                     {"aimless", "start_scene"},
                                     {"astray", "gone.scene"}}) {
        const Outcome outcome = play(path);
        EXPECT_EQ(outcome.exit_code, 1) << outcome;
        EXPECT_EQ(outcome.output, "");
        EXPECT_THAT(outcome.errors, HasSubstr(clue));
    }
}

TEST_F(RunCommand, WrongUsageExitsWithTwo) {
    for (const char* mistake :
         {"--frames=-1", "--frames=many", "--size=0x10", "--size=big", "--no-such-flag"}) {
        EXPECT_EQ(run_tenon(folder.path(), {"run", "fall.scene", mistake}).exit_code, 2) << mistake;
        EXPECT_EQ(run_program({.program = built_program("tenon-player"), .arguments = {mistake}}).exit_code,
                  2);
    }
}

TEST_F(RunCommand, WithNoDisplayItPointsToHeadless) {
    const Outcome outcome = run_tenon(folder.path(), {"run", "fall.scene"});
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.errors, AllOf(HasSubstr("no display"), HasSubstr("--headless")));
}

TEST_F(RunCommand, OnlyAScreenshotNeedsADriver) {
    os::ProcessSettings command{
        .program = built_program("tenon"),
        .arguments = {"run", "fall.scene", "--headless", "--frames", "1"},
        .folder = folder.path(),
        .environment = {{"__EGL_VENDOR_LIBRARY_FILENAMES", (folder / "none.json").string()}}};
    EXPECT_EQ(run_program(command).exit_code, 0);

    command.arguments.emplace_back("--screenshot=out.png");
    const Outcome outcome = run_program(command);
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.errors, AllOf(HasSubstr("OpenGL"), HasSubstr("driver")));
}

TEST_F(RunCommand, AFileThatCannotBeWrittenIsAnError) {
    const Outcome outcome =
        run_tenon(folder.path(), {"run", "fall.scene", "--headless", "--frames=0", "--dump=fall.scene/out"});
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.errors, HasSubstr("fall.scene/out"));
}

TEST_F(RunCommand, ThePlaygroundPlaysCleanlyAndTheSameEveryTime) {
    copy_playground(folder);
    const Outcome first = play("playground", {"--screenshot", "first.png", "--size", "320x180"});
    const Outcome second = play("playground", {"--screenshot", "second.png", "--size", "320x180"});
    ASSERT_EQ(first.exit_code, 0) << first.errors;
    EXPECT_THAT(first.errors, Not(HasSubstr("warning")));
    EXPECT_TRUE(first.output == second.output);

    const Image picture = must(read_image(folder / "first.png"));
    EXPECT_EQ(picture.width, 320);
    EXPECT_EQ(picture.height, 180);
    EXPECT_GT(count_colors(picture), 2000U);
    EXPECT_TRUE(picture == must(read_image(folder / "second.png")));
}

TEST_F(RunCommand, RealModelsInANewProjectRenderTexturedAndSimulate) {
    const char* data = std::getenv("TENON_TEST_DATA");
    if (data == nullptr) {
        GTEST_SKIP() << "TENON_TEST_DATA is not set";
    }
    ASSERT_EQ(run_tenon(folder.path(), {"new", "game"}).exit_code, 0);
    std::filesystem::copy(std::filesystem::path{data} / "platformer/models", folder / "game/models",
                          std::filesystem::copy_options::recursive);
    folder.write("game/scenes/level.scene", scene_text(R"(
        "1": {"name": "Platform", "components": {
            "MeshRenderer": {"mesh": {"$asset": "models/platform-grass-large-round.glb"}}, "Collider": {"shape": "mesh"}}},
        "2": {"name": "Brick", "position": [0, 4, 0], "components": {
            "MeshRenderer": {"mesh": {"$asset": "models/brick.glb"}}, "Collider": {"shape": "convex_hull"}, "RigidBody": {}}})"));

    const Outcome outcome =
        run_tenon(folder.path(), {"run", "game/scenes/level.scene", "--headless", "--frames", "120", "--dump",
                                  "dump.json", "--screenshot", "shot.png", "--size", "320x180"});
    ASSERT_EQ(outcome.exit_code, 0) << outcome;
    EXPECT_NEAR(dumped_height(folder.read("dump.json"), "Brick"), 0.5F, 0.03F);

    // The materials are white: the grass is green only by its texture.
    const Image picture = must(read_image(folder / "shot.png"));
    const auto is_grass = [](const Pixel& pixel) { return pixel.g > pixel.r + 25 && pixel.g > pixel.b + 25; };
    EXPECT_GT(std::ranges::count_if(picture.pixels, is_grass), 1000);
}

TEST(HostDriver, LoadsNoneOfTheLibrariesThatComeWithTenon) {
    const Scratch folder;
    const Outcome outcome =
        run_program({.program = built_program("tenon"),
                     .arguments = {"run", folder.write("a.scene", scene_text("")), "--headless", "--frames",
                                   "1", "--size", "32x32", "--screenshot", folder / "a.png"},
                     .environment = {{"LD_DEBUG", "libs"}}});
    ASSERT_EQ(outcome.exit_code, 0) << outcome;
    EXPECT_THAT(outcome.errors, ::testing::ContainsRegex("calling init: (/usr)?/lib[^\n]*/libdrm.so"));
}

TEST(OldRecordings, OpenWithAWarningThatTheyMayDiverge) {
    const Scratch folder;
    folder.write("tenon.json", R"({"start_scene": "a.scene"})");
    folder.write("a.scene", scene_text(""));
    run_tenon(folder.path(), {"run", "--headless", "--frames", "2", "--record", "new.recording"});
    const Value old = with_field(must(parse_json(folder.read("new.recording"))).value,
                                 FieldPath{"recording", "engine"}, {}, Shape::file);
    folder.write("old.recording", to_json(old));
    const Outcome outcome = run_tenon(folder.path(), {"run", "--headless", "--replay", "old.recording"});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.errors, ::testing::AllOf(HasSubstr("warning"), HasSubstr("0.1.0")));
}

}  // namespace
}  // namespace tenon::testing
