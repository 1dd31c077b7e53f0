#include "document/json/json.hpp"
#include "project/code/loading.hpp"
#include "project/code/toolchain.hpp"
#include "project/package.hpp"
#include "project/project.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

Result<Project> project_with(const Scratch& folder, std::string_view members) {
    folder.write("tenon.json", "{\"tenon\": 1,\n" + std::string{members} + "}");
    return Project::find(folder.path());
}

TEST(Project, IsTheNearestAboveAPath) {
    const Scratch folder;
    folder.write("tenon.json", R"({"tenon": 1, "name": "Outer"})");
    folder.write("inner/tenon.json", R"({"tenon": 1})");
    EXPECT_EQ(must(Project::find(folder.write("a/b/c.scene", ""))).name(), "Outer");
    EXPECT_EQ(must(Project::find(folder.write("inner/a/c.scene", ""))).name(), "inner");
    EXPECT_THAT(error_of(Project::find(folder / "typo")), HasSubstr("typo: error: there is no such file"));
}

TEST(Project, OnlyAFileGetsAStandIn) {
    const Scratch folder;
    Project project = must(Project::find_or_stand_in(folder.write("lone.scene", "")));
    EXPECT_TRUE(project.is_stand_in());
    EXPECT_EQ(project.root(), folder.path());
    EXPECT_EQ(project.packages().size(), must(shipped_packages()).size());
    EXPECT_THAT(error_of(project.save_settings(Value::object())), HasSubstr("is not a project"));
    EXPECT_THAT(error_of(Project::find_or_stand_in(folder.path())), HasSubstr("tenon new"));
}

TEST(Project, AStandInBuildsAndWritesNothing) {
    const Scratch folder;
    folder.write("plugins/stranger.cpp", "#error");
    RecordingLog log;
    EXPECT_NE(load_project_code(Project::stand_in(folder.path()), log), nullptr);
    EXPECT_EQ(log.text(), "");
    EXPECT_FALSE(exists(folder / ".tenon"));
}

TEST(Project, TheStartSceneIsAReferenceOrAPath) {
    const Scratch folder;
    EXPECT_EQ(must(project_with(folder, R"("start_scene": "a.scene")")).start_scene(), AssetRef{"a.scene"});
    EXPECT_EQ(must(project_with(folder, R"("start_scene": {"$asset": "a.scene", "id": "2a"})")).start_scene(),
              (AssetRef{"a.scene", Id{42}}));
    EXPECT_FALSE(must(project_with(folder, R"("name": "x")")).start_scene());
}

TEST(Project, AFaultInTheFileIsGivenItsLine) {
    const Scratch folder;
    for (const char* members :
         {R"("name": 3)", R"("start_scene": 3)", R"("settings": [])", R"("packages": {})",
          R"("packages": ["tenon.jolt"])", R"("packages": [{"id": 3}])", R"("name" "x")"}) {
        EXPECT_THAT(error_of(project_with(folder, members)), HasSubstr("tenon.json:2: error: ")) << members;
    }
}

TEST(Project, SavingSettingsKeepsUnknownKeysAndEditsMadeMeanwhile) {
    const Scratch folder;
    Project project = must(project_with(folder, R"("name": "Before")"));
    must(project_with(folder, R"("name": "After", "studio": {"big": 18446744073709551615})"));

    const Value settings = make_object({{"gravity", Value::number(0.1F)}});
    EXPECT_EQ(error_of(project.save_settings(settings)), "no error");
    EXPECT_EQ(project.settings(), settings);
    EXPECT_EQ(folder.read("tenon.json"), R"({
  "tenon": 1,
  "name": "After",
  "settings": {
    "gravity": 0.1
  },
  "studio": {
    "big": 18446744073709551615
  }
}
)");
}

TEST(Project, AFileThatBrokeMeanwhileIsNotOverwritten) {
    const Scratch folder;
    Project project = must(project_with(folder, R"("name": "x")"));
    folder.write("tenon.json", "{ half an edit");
    EXPECT_FALSE(project.save_start_scene({"a.scene"}));
    EXPECT_EQ(folder.read("tenon.json"), "{ half an edit");
}

TEST(Package, EachThatCannotBeUsedIsReportedAtItsLine) {
    const Scratch folder;
    RecordingLog log;
    const Project project =
        must(project_with(folder, "\"packages\": [{\"id\": \"x.y\"},\n{\"path\": \"../shapes\"}]"));
    EXPECT_EQ(load_project_code(project, log)->summary(), "");
    EXPECT_THAT(log.text(), AllOf(HasSubstr("tenon.json:2: error: no package 'x.y'"),
                                  HasSubstr("tenon.json:3: error: there is no package folder")));
}

TEST(Package, ItsProcessorFeaturesAreChecked) {
    const Scratch folder;
    folder.write("tenon-package.json", R"({"id": "a.b", "requires_cpu": ["sse2"]})");
    Package package = must(Package::read(folder.path()));
    EXPECT_EQ(error_of(package.check_cpu()), "no error");

    package.required_cpu_features.emplace_back("warp-drive");
    EXPECT_THAT(error_of(package.check_cpu()), HasSubstr("'a.b' needs a processor with warp-drive"));

    folder.write("tenon-package.json", "{\"id\": \"a.b\",\n\"requires_cpu\": \"avx2\"}");
    EXPECT_THAT(error_of(Package::read(folder.path())),
                HasSubstr("tenon-package.json:2: error: 'requires_cpu'"));
}

TEST(Toolchain, AMissingCompilerIsNamedWithTheCure) {
    const Scratch engine;
    engine.write("lib/cmake/Tenon/toolchain.json", R"({"tenon": 1, "compiler": "/gone/g++"})");
    EXPECT_THAT(error_of(Toolchain::of_engine(engine.path())),
                AllOf(HasSubstr("the C++ compiler is missing from /gone/g++"), HasSubstr("./dev build")));
}

}  // namespace
}  // namespace tenon::testing
