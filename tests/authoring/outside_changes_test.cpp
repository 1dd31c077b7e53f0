// A scene's file changes while it is open, as in a `git pull`.
#include "authoring/plugins/live_project.hpp"
#include "authoring/teamwork/teamwork.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

struct OutsideChanges : ::testing::Test, LiveProject {
    OutsideChanges() {
        folder.write("tenon.json", R"({"start_scene": "a.scene"})");
        folder.write("a.scene", R"({"tenon": 1, "id": "a", "entities": {"1": {"name": "One", "order": "a"},
            "2": {"name": "Two", "order": "b"}, "3": {"name": "Three", "order": "c"}}})");
        start(folder.path());
    }

    /// Changes the file on disk, outside the editor.
    void pull(const std::function<void(Document&)>& change) {
        Document theirs = must(Document::read(folder / "a.scene"));
        change(theirs);
        workspace->files_changed(std::array{folder.write("a.scene", theirs.text())});
    }

    void pull(std::string_view name, const FieldPath& path, std::string_view value) {
        pull([&](Document& theirs) {
            const StoredEntity entity = *theirs.find((*this)[name].id());
            theirs.put(
                (*this)[name].id(),
                {.key = entity.key, .fields = with_field(entity.fields, path, json(value), Shape::entity)});
        });
    }

    void move_under(std::string_view child, std::string_view parent) {
        must(workspace->edit("Move", [&](Edit& edit) {
            return edit.move(std::array{(*this)[child]}, {.parent = (*this)[parent]});
        }));
    }
};

TEST_F(OutsideChanges, UndoNeverEditsAnotherAssetThatTookTheFilesPlace) {
    set("One", {"active"}, "false");
    must(scene().save());
    pull([](Document& theirs) { theirs.set_id(id("b")); });
    workspace->stage().undo();
    EXPECT_FALSE(scene().modified());
}

TEST_F(OutsideChanges, UndoTakesBackMyEditAndNeverTheirs) {
    set("Two", {"active"}, "false");
    set("One", {"position"}, "[1, 0, 0]");
    set("One", {"scale"}, "[2, 2, 2]");
    must(scene().save());
    pull("One", {"position"}, "[7, 0, 0]");
    pull("Two", {"name"}, R"("Theirs")");
    const std::string pulled = text();

    workspace->undo();
    EXPECT_EQ(stored("One"), json(R"({"name": "One", "order": "a", "position": [7, 0, 0]})", Shape::entity));
    workspace->undo();
    workspace->undo();
    EXPECT_EQ(steps(), 0);
    EXPECT_EQ(stored("One")["position"], json("[7, 0, 0]"));
    EXPECT_TRUE((*this)["Theirs"].active());
    for (int step = 0; step < 3; ++step) {
        workspace->redo();
    }
    EXPECT_EQ(text(), pulled);
}

TEST_F(OutsideChanges, UndoKeepsMyEntityOnceTheyHaveBuiltOnIt) {
    must(workspace->edit("Create", [&](Edit& edit) {
        return edit.create(json(R"({"name": "Mine"})"), {.scene = scene().live()});
    }));
    must(scene().save());
    pull("Two", {"parent"}, concat('"', spell_id((*this)["Mine"].id()), '"'));
    workspace->undo();
    EXPECT_EQ(outline(scene().resolved()), "One Three Mine(Two)");
}

TEST_F(OutsideChanges, UndoMakesNoParentLoop) {
    move_under("One", "Two");
    move_under("One", "Three");
    must(scene().save());
    pull("Two", {"parent"}, R"("1")");
    workspace->undo();
    EXPECT_EQ(outline(scene().resolved()), "Three(One(Two))");
}

TEST_F(OutsideChanges, UnsavedEditsAreNotMergedIntoAnotherAsset) {
    set("One", {"name"}, R"("Mine")");
    pull([](Document& theirs) { theirs.set_id(id("b")); });
    EXPECT_THAT(said(), ::testing::HasSubstr("another asset"));
    EXPECT_FALSE(scene().save());
    EXPECT_TRUE((*this)["Mine"]);
}

TEST_F(OutsideChanges, AConflictIsNeitherDeletedWithItsEntityNorResolvedIntoALoop) {
    move_under("One", "Three");
    pull("One", {"parent"}, R"("2")");
    Teamwork teamwork{*workspace};
    ASSERT_EQ(teamwork.conflicts().size(), 1);
    EXPECT_THAT(error_of(workspace->edit(
                    "Delete", [&](Edit& edit) { return edit.destroy(std::array{(*this)["Three"]}); })),
                ::testing::HasSubstr("first resolve the merge conflict"));

    move_under("Two", "One");
    teamwork.take(teamwork.conflicts().at(0), Resolution::theirs);
    EXPECT_THAT(said(), ::testing::HasSubstr("under its own child"));
    teamwork.take(teamwork.conflicts().at(0), Resolution::current);
    EXPECT_TRUE(teamwork.conflicts().empty());
    EXPECT_EQ(outline(scene().resolved()), "Three(One(Two))");
}

TEST_F(OutsideChanges, UndoKeepsMyEntityOnceTheyReferToItAndSaysSo) {
    must(workspace->edit("Create", [&](Edit& edit) {
        return edit.create(json(R"({"name": "Mine"})"), {.scene = scene().live()});
    }));
    must(scene().save());
    pull("Two", {"components", "HudButton", "target"},
         concat(R"({"$entity": ")", spell_id((*this)["Mine"].id()), R"("})"));
    workspace->undo();
    EXPECT_TRUE((*this)["Mine"]);
    EXPECT_THAT(said(), ::testing::HasSubstr("'Create' was left as it is"));
}

}  // namespace
}  // namespace tenon::testing
