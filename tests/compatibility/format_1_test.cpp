// Project files in format 1 still load completely. The samples of a standalone scene, a material, save data
// and a recording are covered by the tests of those features.
#include "assets/import_settings.hpp"
#include "authoring/journal/recovery.hpp"
#include "authoring/plugins/live_project.hpp"
#include "authoring/teamwork/file_merge.hpp"
#include "runtime/game.hpp"
#include "support/playground.hpp"
#include "support/programs.hpp"

#include <tenon/tenon.hpp>

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

struct Format1 : ::testing::Test, LiveProject {
    Format1() { copy_test_data("format-1/project", folder.path()); }

    Entity entity(std::string_view name) { return (*this)[name]; }

    std::vector<std::string> undo_labels() {
        std::vector<std::string> labels;
        for (const History::Step& step : workspace->stage().history().steps()) {
            labels.push_back(step.transaction.label());
        }
        return labels;
    }

    void take(Side side) {
        const std::filesystem::path file = folder / "scenes/conflicts.scene";
        must(resolve_in_file(file, std::array<std::string, 3>{"c752df", "8f907a", "9ec324"},
                             resolution_for(side)));
        EXPECT_THAT(must(conflicts_in_file(file)), IsEmpty());
        start(folder.path());
        must(workspace->documents().open_scene(file));
    }
};

TEST_F(Format1, TheProjectFileKeepsItsSettings) {
    const Project project = must(Project::find(folder.path()));
    EXPECT_EQ(project.name(), "Format One");
    EXPECT_EQ(project.start_scene(), (AssetRef{.path = "scenes/yard.scene", .id = id("9c41d0e7a35b6f29")}));
    EXPECT_THAT(project.packages(),
                ElementsAre(PackageRef{.id = "tenon.jolt"}, PackageRef{.id = "tenon.lua"}));

    const GameSettings settings = game_settings_of(project, Registry{}, log);
    EXPECT_EQ(settings.display, (Display{.vsync = false, .width = 640, .height = 360}));
    start(folder.path()).play_mode().play();
    Physics& physics = entity("Chest").get<RigidBody>()->physics();
    EXPECT_EQ(physics.gravity(), Vec3(0, -5, 0));
    EXPECT_FALSE(physics.layers_collide(physics.layer("Ghosts"), 1));
    EXPECT_THAT(workspace->world().input().bindings("move_x"), ElementsAre("-key.a", "key.d"));
    workspace->play_mode().step();
    EXPECT_NEAR(workspace->world().time(), 1.0 / 120, 1e-6);
    EXPECT_EQ(log.errors(), 0) << log.text();
}

TEST_F(Format1, NoFileIsRewrittenOrReportedButForItsConflicts) {
    EXPECT_EQ(run_tenon(folder.path(), {"fmt", "--check", "."}).exit_code, 0);
    EXPECT_EQ(run_tenon(folder.path(), {"check", "--strict"}).output,
              "Checked 4 files: 3 errors, 0 warnings.\n");
    std::filesystem::remove(folder / "scenes/conflicts.scene");
    EXPECT_EQ(run_tenon(folder.path(), {"check", "--strict", "--fix"}).output,
              "Checked 3 files: 0 errors, 0 warnings.\n");
}

TEST_F(Format1, APrefabOpens) {
    must(start(folder.path()).documents().open_prefab(folder / "prefabs/crate.prefab"));
    EXPECT_EQ(entity("Crate").read<RigidBody>()->mass, 5);
    EXPECT_THAT(entity("Crate").children(), ElementsAre(entity("Lid"), entity("Label")));
    EXPECT_EQ(entity("Lid").read<HingeJoint>()->connected, entity("Crate"));
}

TEST_F(Format1, AnInstanceOfAVariantHasEveryKindOfOverride) {
    start(folder.path());
    const Entity lid = entity("Iron Lid");
    EXPECT_EQ(entity("Chest").read<RigidBody>()->mass, 70);
    EXPECT_THAT(entity("Chest").children(), ElementsAre(lid));
    EXPECT_EQ(lid.id(), id("7be2a90c41d35f68/c3d95e0172ab84f6"));
    EXPECT_FALSE(lid.has<HingeJoint>());
    EXPECT_EQ(lid.read<Light>()->type, LightType::point);
    EXPECT_EQ(entity("Padlock").parent(), lid);
}

TEST_F(Format1, MetaFilesKeepIdsImportSettingsAndMovedFiles) {
    const AssetIndex index{folder.path()};
    std::vector<Diagnostic> problems;
    EXPECT_EQ(must(index.find({.id = id("f1a9000000000001")}))->path, "art/flag.gltf");
    EXPECT_EQ(read_model_settings(folder / "art/flag.gltf", problems),
              (ModelSettings{.scale = 2, .turn_around = true}));
    EXPECT_EQ(read_texture_settings(folder / "textures/checker.png", problems),
              (TextureSettings{.filter = TextureFilter::nearest, .wrap = TextureWrap::clamp}));
    EXPECT_EQ(read_relocations(folder / "art/flag.gltf", index),
              (Relocations{{"checker.png", folder / "textures/checker.png"}}));
    EXPECT_THAT(problems, IsEmpty());
}

TEST_F(Format1, AnOverrideStillFindsItsPartOfAModel) {
    start(folder.path());
    EXPECT_EQ(entity("Pennant").transform().position(), Vec3(0, 3, 0));
}

TEST_F(Format1, ConflictsAreResolvedAsOurs) {
    take(Side::ours);
    EXPECT_EQ(entity("Crate").read<RigidBody>()->mass, 7);
    EXPECT_FALSE(entity("Lamp"));
    EXPECT_THAT(entity("Tower").children(), ElementsAre(entity("Hall")));
}

TEST_F(Format1, ConflictsAreResolvedAsTheirs) {
    take(Side::theirs);
    EXPECT_EQ(entity("Crate").read<RigidBody>()->mass, 9);
    EXPECT_EQ(entity("Lamp").read<Light>()->intensity, 3);
    EXPECT_THAT(entity("Hall").children(), ElementsAre(entity("Tower")));
}

TEST_F(Format1, ACrashJournalBringsBackEditsAndTheirUndoHistory) {
    copy_test_data("format-1/journal", folder / ".tenon/journal");
    workspace.emplace(must(Project::find(folder.path())), log);
    const JournalSurvey survey = survey_journals(workspace->project());
    EXPECT_THAT(survey.abandoned.at(0).unsaved(), ElementsAre("yard", "Untitled", "crate"));
    ASSERT_TRUE(survey.abandoned[0].restore(*workspace));
    EXPECT_EQ(log.text(), "");

    EXPECT_EQ(entity("Lid").transform().position(), Vec3(0, 1, 0));
    EXPECT_THAT(undo_labels(), ElementsAre("Move Lid"));

    workspace->documents().leave_prefabs();
    EXPECT_THAT(undo_labels(), ElementsAre("Set Intensity", "Set Mass", "Rename", "Rename Again"));
    EXPECT_EQ(entity("Well").read<Light>()->intensity, 4);
    EXPECT_EQ(entity("Chest").read<RigidBody>()->mass, 80);
    EXPECT_TRUE(entity("Eye").has<Camera>());
    workspace->redo();
    EXPECT_TRUE(entity("Fountain"));
    for (int step = 0; step < 4; ++step) {
        workspace->undo();
    }
    EXPECT_EQ(text(), folder.read("scenes/yard.scene"));
}

}  // namespace
}  // namespace tenon::testing
