#include "authoring/files/file_edit.hpp"
#include "authoring/files/open_assets.hpp"
#include "authoring/hierarchy/blueprints.hpp"
#include "support/values.hpp"

#include <gmock/gmock.h>

#include <thread>

namespace tenon::testing {
namespace {

namespace fs = std::filesystem;

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

/// A trash folder that accepts only a limited number of files.
class SmallTrash final : public Trash {
public:
    Result<fs::path> put(const fs::path& file) override {
        if (room == 0) {
            return fail("the trash is full", file);
        }
        fs::path trashed = folder_ / std::to_string(room--);
        fs::rename(file, trashed);
        return trashed;
    }

    Result<> restore(const fs::path& trashed, const fs::path& file) override {
        fs::rename(trashed, file);
        return {};
    }

    int room = 100;

private:
    Scratch folder_;
};

struct FileEdits : ::testing::Test {
    FileEdits() {
        folder.write("tenon.json", R"({"tenon": 1, "start_scene": {"$asset": "scenes/main.scene"}})");
        // No file has an id yet, so references are resolved by path only.
        folder.write("scenes/main.scene", R"({"entities": {
            "1": {"name": "First", "prefab": {"$asset": "props/crate.prefab"}}, "2": {"name": "Second"}}})");
        folder.write("props/crate.prefab", R"({"entities": {"root": {},
            "7": {"name": "Lid", "parent": "root",
                  "components": {"MeshRenderer": {"texture": {"$asset": "props/wood.png"}}}}}})");
        folder.write("props/wood.png", "wood");
        workspace.emplace(must(Project::find(folder.path())), log);
        workspace->documents().open_first_scenes();
        workspace->code().wait_for_build();
        workspace->set_trash(trash);
        files.emplace(*workspace);
    }

    OpenScene& scene() { return *workspace->stage().scenes().at(0); }
    Entity entity(std::string_view name) { return workspace->world().find(name); }

    void rename_entity(std::string_view from, std::string_view to) {
        must(workspace->edit(
            "Rename", [&](Edit& edit) { return edit.set(entity(from), {"name"}, Value::string(to)); }));
    }

    std::optional<Id> id_of(std::string_view path) { return workspace->assets().index().at_path(path)->id; }
    bool exists(std::string_view path) const { return fs::exists(folder / path); }

    Scratch folder;
    RecordingLog log;
    SmallTrash trash;
    std::optional<Workspace> workspace;
    std::optional<FileEdit> files;
};

TEST_F(FileEdits, ACleanSceneStaysCleanThroughMovesOfItselfItsPrefabAndTheirFolders) {
    const Entity lid = entity("Lid");
    must(files->rename("scenes/main.scene", "Höhle 1"));
    must(files->rename("props/crate.prefab", "box.prefab"));
    must(files->move({"props", "props/wood.png"}, "scenes"));
    must(files->rename("scenes", "levels"));
    workspace->poll_files();

    EXPECT_EQ(scene().file(), folder / "levels/Höhle 1.scene");
    EXPECT_FALSE(scene().modified());
    EXPECT_FALSE(scene().changed_on_disk());
    EXPECT_EQ(workspace->stage().history().done(), 4);
    EXPECT_EQ(entity("Lid"), lid);
    EXPECT_EQ(scene().document()->text(), folder.read("levels/Höhle 1.scene"));
    EXPECT_THAT(scene().document()->text(), HasSubstr("levels/props/box.prefab"));
    EXPECT_EQ(workspace->project().start_scene().path, "levels/Höhle 1.scene");
    EXPECT_EQ(log.errors() + log.warnings(), 0) << log.text();
}

TEST_F(FileEdits, UnsavedChangesAndTheirHistoryComeThroughAMove) {
    rename_entity("First", "Changed");
    must(workspace->edit("Destroy", [&](Edit& edit) { return edit.destroy(std::array{entity("Second")}); }));
    must(files->rename("props", "things"));
    must(files->rename("scenes/main.scene", "first"));
    workspace->poll_files();

    EXPECT_TRUE(entity("Changed") && entity("Lid") && !entity("Second"));
    EXPECT_TRUE(scene().modified());
    EXPECT_THAT(folder.read("scenes/first.scene"), Not(HasSubstr("Changed")));
    EXPECT_THAT(folder.read("scenes/first.scene"), HasSubstr("things/crate.prefab"));

    for (int step = 0; step < 4; ++step) {
        workspace->undo();
    }
    EXPECT_TRUE(exists("props/crate.prefab"));
    EXPECT_TRUE(entity("First") && entity("Lid") && entity("Second"));
    EXPECT_FALSE(scene().modified());

    for (int step = 0; step < 4; ++step) {
        workspace->redo();
    }
    must(scene().save());
    EXPECT_THAT(folder.read("scenes/first.scene"), HasSubstr("Changed"));
    EXPECT_THAT(folder.read("scenes/first.scene"), Not(HasSubstr("props/")));
    EXPECT_EQ(log.errors() + log.warnings(), 0) << log.text();
}

TEST_F(FileEdits, AMoveDuringPlayLeavesPlayRunningAndTheSceneClean) {
    workspace->play_mode().play();
    must(files->rename("props", "things"));
    EXPECT_EQ(workspace->play_mode().state(), PlayState::playing);
    workspace->play_mode().stop();
    EXPECT_TRUE(entity("Lid"));
    EXPECT_FALSE(scene().modified());
    EXPECT_EQ(workspace->stage().history().done(), 1);
}

TEST_F(FileEdits, SomebodyElsesChangeIsStillNotSavedOverAfterAMove) {
    rename_entity("Second", "Mine");
    folder.write("scenes/main.scene", R"({"entities": {"2": {"name": "Theirs"}}})");
    must(files->rename("scenes/main.scene", "first"));
    EXPECT_TRUE(entity("Mine"));
    must(scene().save());
    EXPECT_THAT(folder.read("scenes/first.scene"), ::testing::AllOf(HasSubstr("Theirs"), HasSubstr("Mine")));
}

TEST_F(FileEdits, ABadNameOrPlaceIsRefusedAndChangesNothing) {
    EXPECT_THAT(error_of(files->rename("props", "scenes")), HasSubstr("already has"));
    EXPECT_THAT(error_of(files->rename("props", "a/b")), HasSubstr("slash"));
    EXPECT_THAT(error_of(files->rename("props/wood.png", ".wood")), HasSubstr("hidden"));
    EXPECT_THAT(error_of(files->move({"props"}, "props")), HasSubstr("into itself"));
    EXPECT_THAT(error_of(files->remove({"tenon.json"})), HasSubstr("cannot be deleted"));
    EXPECT_TRUE(exists("props/wood.png"));
    EXPECT_EQ(files->next_undo(), "");
    EXPECT_FALSE(scene().modified());

    EXPECT_FALSE(FileEdit::can_move({"props"}, "props/old"));
    EXPECT_FALSE(FileEdit::can_move({"props/wood.png"}, "props"));
    EXPECT_TRUE(FileEdit::can_move({"props/wood.png"}, ""));
}

TEST_F(FileEdits, CopiesHaveIdsOfTheirOwnAndReferToEachOther) {
    must(workspace->assets().reference_to("props/wood.png"));
    EXPECT_THAT(must(files->duplicate({"props"})), ElementsAre("props 2"));
    EXPECT_THAT(must(files->duplicate({"props 2/crate.prefab"})), ElementsAre("props 2/crate 2.prefab"));
    EXPECT_THAT(must(files->duplicate({"props 2/crate 2.prefab"})), ElementsAre("props 2/crate 3.prefab"));

    EXPECT_NE(id_of("props 2/wood.png").value(), id_of("props/wood.png").value());
    EXPECT_NE(id_of("props 2/crate 2.prefab").value(), id_of("props 2/crate.prefab").value());
    EXPECT_THAT(folder.read("props 2/crate.prefab"), HasSubstr("props 2/wood.png"));
    EXPECT_THAT(folder.read("props/crate.prefab"), HasSubstr("props/wood.png"));
}

TEST_F(FileEdits, AnImportKeepsAnIdThatIsFreeAndReplacesNothing) {
    const Scratch elsewhere;
    const std::array outside{elsewhere.write("wood.png", "oak"),
                             elsewhere.write("wood.png.meta", R"({"tenon": 1, "id": "abc"})")};
    EXPECT_THAT(must(files->import(outside, "props")), ElementsAre("props/wood 2.png"));
    EXPECT_EQ(id_of("props/wood 2.png"), Id{0xabc});
    EXPECT_EQ(folder.read("props/wood.png"), "wood");
    EXPECT_EQ(elsewhere.read("wood.png"), "oak");
}

TEST_F(FileEdits, EachStepCanBeUndoneAndRedone) {
    must(files->create("", "Art"));
    must(files->create("Art", "Tree.prefab"));
    must(files->move({"props/wood.png"}, "Art"));
    const std::optional<Id> id = id_of("Art/wood.png");
    must(files->remove({"Art/wood.png"}));
    EXPECT_FALSE(exists("Art/wood.png") || exists("Art/wood.png.meta"));
    EXPECT_EQ(files->next_undo(), "Delete wood.png");

    rename_entity("Second", "Later");
    EXPECT_EQ(files->next_undo(), "");
    for (int step = 0; step < 5; ++step) {
        workspace->undo();
    }
    EXPECT_TRUE(entity("Second"));
    EXPECT_FALSE(exists("Art"));
    EXPECT_EQ(id_of("props/wood.png"), id);

    for (int step = 0; step < 4; ++step) {
        workspace->redo();
    }
    EXPECT_TRUE(exists("Art/Tree.prefab"));
    folder.write("Art/wood.png", "newer");
    EXPECT_THAT(error_of(files->undo()), HasSubstr("already has"));
    EXPECT_EQ(folder.read("Art/wood.png"), "newer");
}

TEST_F(FileEdits, AStepThatIsOnlyPartlyUndoneIsSplitInTwo) {
    folder.write("a.txt", "a");
    folder.write("b.txt", "b");
    folder.write("c.txt", "c");
    must(files->remove({"a.txt", "b.txt", "c.txt"}));
    folder.write("b.txt", "newer");
    EXPECT_THAT(error_of(files->undo()), HasSubstr("stays in the trash"));
    EXPECT_TRUE(exists("c.txt"));
    EXPECT_FALSE(exists("a.txt"));
    must(files->undo());
    EXPECT_TRUE(exists("a.txt"));
    must(files->redo());
    must(files->redo());
    EXPECT_FALSE(exists("c.txt"));
    EXPECT_EQ(folder.read("b.txt"), "newer");
}

TEST_F(FileEdits, AFileIsNotPartedFromItsMetaByATrashThatFails) {
    must(workspace->assets().reference_to("props/wood.png"));
    trash.room = 1;
    EXPECT_THAT(error_of(files->remove({"props/wood.png"})), HasSubstr("full"));
    EXPECT_TRUE(exists("props/wood.png") && exists("props/wood.png.meta"));
}

TEST_F(FileEdits, UsagesCountOpenScenesAsTheyAreNow) {
    must(workspace->edit("Destroy", [&](Edit& edit) { return edit.destroy(std::array{entity("First")}); }));
    EXPECT_TRUE(find_usages(*workspace, folder / "props/crate.prefab").empty());

    workspace->documents().new_scene(OpenMode::beside);
    const Location top{.scene = workspace->stage().scenes().back()->live()};
    const Value fields = must(fields_placing(workspace->assets(), "props/crate.prefab"));
    must(workspace->edit("Place", [&](Edit& edit) { return edit.create(fields, top); }));
    const std::vector<Usage> usages = find_usages(*workspace, folder / "props/crate.prefab");
    ASSERT_EQ(usages.size(), 1);
    EXPECT_EQ(usages[0].scene.find(usages[0].place.entity.value()).name(), "crate");
}

TEST_F(FileEdits, EveryBlueprintAndNewFileLoadsWithoutAProblem) {
    must(files->create("", "Level.scene"));
    must(files->create("", "Tree.prefab"));
    must(workspace->documents().open_scene(folder / "Level.scene"));
    std::vector<Value> all{must(fields_placing(workspace->assets(), "Tree.prefab"))};
    std::ranges::transform(blueprints(Schema{}), std::back_inserter(all), &Blueprint::fields);
    for (const Value& fields : all) {
        must(workspace->edit("Create",
                             [&](Edit& edit) { return edit.create(fields, {.scene = scene().live()}); }));
    }
    EXPECT_TRUE(entity("Tree") && entity("Sun") && entity("Capsule") && entity("Spot Light"));
    EXPECT_TRUE(scene().problems().empty());
    EXPECT_THAT(error_of(fields_placing(workspace->assets(), "props/wood.png")),
                HasSubstr("only a prefab or a model"));
}

TEST_F(FileEdits, WhatReadsEveryFileIsLongWorkAndStillReachesTheLog) {
    std::vector<std::string> labels;
    workspace->long_work().set_runner([&](std::string_view label, const LongWork::Work& work) {
        const std::pair before{workspace->assets().revision(), log.diagnostics.size()};
        labels.emplace_back(label);
        std::jthread{work}.join();
        EXPECT_EQ(std::pair(workspace->assets().revision(), log.diagnostics.size()), before) << label;
    });
    folder.write("broken.scene", "{");
    EXPECT_EQ(find_usages(*workspace, folder / "props/wood.png").size(), 1U);
    EXPECT_THAT(log.text(), HasSubstr("broken.scene"));
    must(files->rename("props/wood.png", "oak"));
    must(files->duplicate({"props"}));
    EXPECT_THAT(labels, ElementsAre("Finding what uses wood.png", "Moving wood.png", "Copying props"));
    EXPECT_THAT(folder.read("props 2/crate.prefab"), HasSubstr("props 2/oak.png"));
}

TEST_F(FileEdits, ADeletionThatASaveHasOvertakenDoesNotBarTheStepsBeforeIt) {
    must(files->create("", "Art"));
    must(files->remove({"scenes/main.scene"}));
    rename_entity("Second", "Last");
    must(scene().save());
    workspace->undo();
    EXPECT_THAT(error_of(files->undo()), HasSubstr("stays in the trash"));
    EXPECT_THAT(folder.read("scenes/main.scene"), HasSubstr("Last"));
    must(files->undo());
    EXPECT_FALSE(exists("Art"));
}

}  // namespace
}  // namespace tenon::testing
