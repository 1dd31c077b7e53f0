#include "assets/models/model_cache.hpp"
#include "document/document.hpp"
#include "document/json/json.hpp"
#include "project/code/loading.hpp"
#include "project/package.hpp"
#include "project/project.hpp"
#include "runtime/game.hpp"
#include "support/lua_language_server.hpp"
#include "support/programs.hpp"
#include "support/scratch.hpp"
#include "world/loading/scene_loading.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

TEST(CliNew, WritesCanonicalFilesWithIdsOfTheirOwn) {
    const Scratch folder;
    ASSERT_EQ(run_tenon(folder.path(), {"new", "one"}).exit_code, 0);
    ASSERT_EQ(run_tenon(folder.path(), {"new", "deep/two/"}).exit_code, 0);

    const Project project = must(Project::find(folder / "one"));
    EXPECT_EQ(project.name(), "one");
    EXPECT_EQ(project.packages().size(), must(shipped_packages()).size());
    EXPECT_EQ(to_json(must(read_tenon_file(project.file())).value), folder.read("one/tenon.json"));
    EXPECT_THAT(folder.read("one/.gitignore"), HasSubstr(".tenon/"));
    EXPECT_THAT(folder.read("one/.gitattributes"), HasSubstr("eol=lf"));

    const Document scene = must(Document::read(project.root() / project.start_scene().path));
    const Document other = must(Document::read(folder / "deep/two/scenes/main.scene"));
    EXPECT_EQ(scene.text(), folder.read("one/scenes/main.scene"));
    EXPECT_EQ(scene.id(), project.start_scene().id);
    EXPECT_NE(scene.id(), other.id());
    for (const auto& [id, entity] : scene.entities()) {
        EXPECT_EQ(other.find(id), nullptr);
        if (const std::optional<Id> parent = parse_id(entity.fields["parent"].text())) {
            EXPECT_NE(scene.find(*parent), nullptr);
        }
    }
}

class GameTemplates : public ::testing::TestWithParam<std::string> {};

TEST_P(GameTemplates, AreCleanAndPassTheirOwnTests) {
    const Scratch folder;
    const std::filesystem::path project = folder / R"(A "Game" {1})";
    ASSERT_EQ(run_tenon(folder.path(), {"new", project, "--template", GetParam()}).exit_code, 0);
    for (const std::vector<std::string>& command :
         {std::vector<std::string>{"fmt", "--check", "."}, {"check", "--strict"}, {"test"}}) {
        const Outcome outcome = run_tenon(project, command);
        EXPECT_EQ(outcome.exit_code, 0) << outcome;
    }
    EXPECT_EQ(lua_warnings(project), "");
    EXPECT_THAT(
        must(read_file(project / "scenes/main.scene")),
        ::testing::AllOf(HasSubstr(R"("text": "A \"Game\" {1}")"), ::testing::Not(HasSubstr("00000000"))));
}

INSTANTIATE_TEST_SUITE_P(Each, GameTemplates,
                         ::testing::Values("empty", "first-person", "third-person", "top-down"));

TEST(CliNew, EveryTemplateStartsAtTheSameVersion) {
    const Scratch folder;
    for (const std::string name : {"ball", "empty", "first-person", "third-person", "top-down"}) {
        ASSERT_EQ(run_tenon(folder.path(), {"new", name, "--template", name}).exit_code, 0);
        EXPECT_EQ(must(Project::find(folder / name)).settings()["export"]["version"].text(), "0.1.0") << name;
    }
}

TEST(CliNew, AnUnknownTemplateListsTheKnownOnesAndWritesNothing) {
    const Scratch folder;
    const Outcome outcome = run_tenon(folder.path(), {"new", "game", "--template", "../project"});
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.errors, HasSubstr("ball, empty, first-person, third-person, top-down"));
    EXPECT_FALSE(std::filesystem::exists(folder / "game"));
}

TEST(CliNew, TheBallCanBeSteeredIntoTheBlocksAndComesBackOverTheEdge) {
    const Scratch folder;
    ASSERT_EQ(run_tenon(folder.path(), {"new", "."}).exit_code, 0);
    RecordingLog log;
    AssetLibrary assets{folder.path()};
    ModelCache models{assets, log};
    Game game{load_project_code(must(Project::find(folder.path())), log), assets, models, log};
    game.start();
    const Scene scene = must(load_scene_file(game.world(), folder / "scenes/main.scene"));
    const Transform& ball = scene.find("Ball").transform();
    const Vec3 home = ball.position();

    game.world().input_state().set_key(Key::w, true);
    int frames = 0;
    for (; frames < 1200 && ball.position().y > -5; ++frames) {
        game.step();
    }
    EXPECT_LT(scene.find("Block 6").transform().world_position().y, 2);

    game.world().input_state().set_key(Key::w, false);
    for (; frames < 1200 && ball.position().y < 0; ++frames) {
        game.step();
    }
    EXPECT_LT(glm::distance(ball.position(), home), 0.1);
    EXPECT_EQ(log.text(), "");
}

TEST(CliNew, LeavesWhatIsThereAlone) {
    const Scratch folder;
    folder.write("game/tenon.json", "mine");
    for (const char* taken : {"game", "game/tenon.json", "game/tenon.json/below"}) {
        const Outcome outcome = run_tenon(folder.path(), {"new", taken});
        EXPECT_EQ(outcome.exit_code, 1) << outcome;
        EXPECT_THAT(outcome.errors, HasSubstr(taken));
    }
    EXPECT_EQ(folder.read("game/tenon.json"), "mine");
    EXPECT_FALSE(exists(folder / "game/plugins"));
}

TEST(CliNew, FillsAFreshGitRepository) {
    const Scratch folder;
    folder.write(".git/HEAD", "");
    EXPECT_EQ(run_tenon(folder.path(), {"new", "."}).exit_code, 0);
    EXPECT_EQ(must(Project::find(folder.path())).name(), folder.path().filename());
}

TEST(CliNew, TakesAnyNameAsItIs) {
    const Scratch folder;
    for (const char* name : {R"(a"; rm x)", "<b>%s", "${x}\\ [1,2]", "two\nlines", "-v", "build"}) {
        const Outcome outcome = run_tenon(folder.path(), {"new", "--", name});
        ASSERT_EQ(outcome.exit_code, 0) << outcome;
        EXPECT_EQ(must(Project::find(folder / name)).name(), name);
    }
    EXPECT_EQ(run_tenon(folder.path(), {"new", "not UTF-8 \xe9"}).exit_code, 0);
}

}  // namespace
}  // namespace tenon::testing
