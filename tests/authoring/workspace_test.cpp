#include "authoring/workspace.hpp"
#include "support/values.hpp"
#include "world/dump.hpp"

#include <tenon/tenon.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

struct Workspaces : ::testing::Test {
    Workspaces() {
        folder.write("tenon.json",
                     R"({"tenon": 1, "start_scene": "start.scene", "packages": [{"id": "tenon.jolt"}]})");
        folder.write(
            "start.scene",
            R"({"id": "5", "entities": {"1": {"name": "Ball", "components": {"RigidBody": {}, "Collider": {}}}}})");
        folder.write("other.scene", scene_text(R"("1": {"name": "Other"})"));
        folder.write("broken.scene", broken);
        restart();
    }

    Workspace& restart(const std::filesystem::path& file = {}) {
        workspace.emplace(must(Project::find(folder.path())), log);
        workspace->documents().open_first_scenes(file);
        workspace->code().wait_for_build();
        return *workspace;
    }

    OpenScene& scene() { return *workspace->stage().scenes().at(0); }

    void rename(std::string_view name) {
        must(workspace->edit("Rename", [&](Edit& edit) {
            return edit.set(workspace->world().find(Id{1}), {"name"}, Value::string(name));
        }));
    }

    static constexpr std::string_view broken = "{\n\"entities\": {";
    Scratch folder;
    RecordingLog log;
    std::optional<Workspace> workspace;
};

TEST_F(Workspaces, ASceneThatCannotLoadGivesWayToThePreviousAndThenToANewOne) {
    must(workspace->documents().open_scene(folder / "other.scene"));
    EXPECT_THAT(error_of(workspace->documents().open_scene(folder / "broken.scene")),
                HasSubstr("broken.scene:2"));
    EXPECT_EQ(scene().title(), "other");

    restart(folder / "broken.scene");
    EXPECT_EQ(scene().title(), "other");
    EXPECT_THAT(log.text(), HasSubstr("broken.scene:2: error: the file ends early"));

    folder.write("other.scene", broken);
    folder.write("start.scene", broken);
    restart(folder / "broken.scene");
    EXPECT_EQ(scene().title(), "Untitled");
    EXPECT_FALSE(scene().save());
    EXPECT_FALSE(workspace->documents().save_scene_as(scene(), folder / "broken.scene"));
    EXPECT_EQ(folder.read("broken.scene"), broken);
}

TEST_F(Workspaces, PlayRunsTheUnsavedStateAndStopDiscardsAllThatHappened) {
    rename("Unsaved");
    workspace->selection().set(workspace->world().find("Unsaved"));
    const Value before = dump_world(workspace->world());
    workspace->play_mode().play();
    workspace->advance(0.1);
    EXPECT_LT(workspace->selection().primary().transform().position().y, 0);
    rename("Temporary");
    EXPECT_EQ(workspace->fields_of(workspace->selection().primary())["name"].text(), "Temporary");
    workspace->play_mode().stop();
    EXPECT_EQ(dump_world(workspace->world()), before);
    EXPECT_EQ(workspace->selection().primary().name(), "Unsaved");
    EXPECT_EQ(workspace->stage().history().steps().size(), 1);
    EXPECT_EQ(log.text(), "");
}

TEST_F(Workspaces, ACleanSceneFollowsItsFileAndAModifiedOneIsMergedWithIt) {
    folder.write("start.scene", scene_text(R"("1": {"name": "Pulled"})"));
    workspace->poll_files();
    EXPECT_TRUE(workspace->world().find("Pulled"));
    EXPECT_FALSE(scene().modified());

    rename("Mine");
    const Entity mine = workspace->world().find("Mine");
    const std::string pulled = scene_text(R"("1": {"name": "Pulled", "position": [4, 0, 0]})");
    folder.write("start.scene", pulled);
    workspace->poll_files();
    EXPECT_EQ(mine.name(), "Mine");
    EXPECT_EQ(mine.transform().position().x, 4);
    EXPECT_TRUE(scene().modified());
    EXPECT_EQ(folder.read("start.scene"), pulled);
    workspace->undo();
    EXPECT_TRUE(mine.name() == "Pulled" && mine.transform().position().x == 4);
    workspace->redo();

    folder.write("start.scene", scene_text(R"("1": {"name": "Theirs", "position": [4, 0, 0]})"));
    workspace->poll_files();
    must(scene().save());
    EXPECT_THAT(
        folder.read("start.scene"),
        HasSubstr(R"(name is \"Mine\" in ours (unsaved edits) and \"Theirs\" in theirs (the file on disk))"));
}

TEST_F(Workspaces, APrefabViewHasItsOwnWorldAndHistoryAndScenesSeeItOnceSaved) {
    folder.write("inner.prefab", scene_text(R"("root": {}, "1": {"name": "Deep", "parent": "root"})"));
    folder.write("outer.prefab",
                 scene_text(R"("root": {}, "2": {"parent": "root", "prefab": {"$asset": "inner.prefab"}})"));
    folder.write("start.scene", scene_text(R"("1": {"prefab": {"$asset": "outer.prefab"}})"));
    restart();
    rename("In the scene");
    const Entity deep = workspace->world().find("Deep");
    workspace->selection().set(deep);
    must(workspace->documents().open_prefab(folder / "outer.prefab"));
    must(workspace->documents().open_prefab(folder / "inner.prefab"));
    EXPECT_THAT(error_of(workspace->documents().open_prefab(folder / "outer.prefab")),
                HasSubstr("already open"));
    EXPECT_EQ(workspace->stages().open_documents().size(), 3);
    EXPECT_TRUE(workspace->stage().history().steps().empty());

    rename("Edited");
    EXPECT_EQ(deep.name(), "Deep");
    must(workspace->stages().prefab_views().back()->save());
    workspace->documents().leave_prefabs();
    EXPECT_EQ(deep.name(), "Edited");
    EXPECT_EQ(workspace->selection().primary(), deep);
    workspace->undo();
    EXPECT_FALSE(scene().modified());
}

TEST_F(Workspaces, AnOpenSceneFollowsItsFileThroughAMove) {
    std::filesystem::create_directory(folder / "levels");
    std::filesystem::rename(folder / "start.scene", folder / "levels/first.scene");
    workspace->poll_files();
    EXPECT_EQ(scene().file(), folder / "levels/first.scene");
}

}  // namespace
}  // namespace tenon::testing
