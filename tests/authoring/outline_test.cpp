// The Hierarchy's rows and commands, without a window.
#include "authoring/active_scene.hpp"
#include "authoring/hierarchy/entity_clipboard.hpp"
#include "authoring/hierarchy/entity_commands.hpp"
#include "authoring/hierarchy/entity_faults.hpp"
#include "authoring/hierarchy/outline.hpp"
#include "authoring/hierarchy/visibility.hpp"
#include "authoring/workspace.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

struct Outlines : ::testing::Test {
    Outlines() {
        folder.write("tenon.json", R"({"tenon": 1, "start_scene": "main.scene"})");
        folder.write("main.scene", R"({"id": "5", "entities": {
            "1": {"name": "A", "order": "a0"},
            "2": {"name": "B", "parent": "1", "order": "a0", "components": {"Light": {}}},
            "3": {"name": "C", "parent": "1", "order": "a1"},
            "4": {"name": "D", "parent": "3", "components": {"Light": {}}},
            "5": {"name": "E", "order": "a1"}}})");
        workspace.emplace(must(Project::find(folder.path())), log);
        workspace->documents().open_first_scenes();
        workspace->code().wait_for_build();
        outline.emplace(*workspace);
    }

    Entity entity(std::string_view name) { return workspace->world().find(name); }
    void select(std::initializer_list<Entity> entities) { workspace->selection().set(entities); }
    void unfold_all() { outline->set_unfolded(Outline::Row{outline->rows().front()}, true, true); }

    /// Returns each row as one dot per nesting level, followed by the name.
    std::string rows() {
        std::string text;
        for (const Outline::Row& row : outline->rows()) {
            text += std::string(row.depth, '.') + row.entity().name();
        }
        return text;
    }

    std::string drop_at(double y, int depth) {
        const Location location = outline->drop_at(y, depth).value().location;
        return location.parent.name() + "/" + location.before.name();
    }

    Scratch folder;
    RecordingLog log;
    std::optional<Workspace> workspace;
    std::optional<Outline> outline;
};

TEST_F(Outlines, FoldingLastsThroughUndoPlayAndSavingUnderAnotherName) {
    EXPECT_EQ(rows(), ".A.E");
    outline->reveal(std::array{entity("B")});
    EXPECT_EQ(rows(), ".A..B..C.E");

    select({entity("A")});
    delete_selection(*workspace);
    EXPECT_EQ(rows(), ".E");
    workspace->undo();
    workspace->play_mode().play();
    EXPECT_EQ(rows(), ".A..B..C.E");
    outline->reveal(std::array{entity("D")});
    workspace->play_mode().stop();
    EXPECT_EQ(rows(), ".A..B..C...D.E");

    must(workspace->documents().save_scene_as(*workspace->stage().scenes().front(), folder / "copy.scene"));
    must(workspace->documents().open_scene(folder / "copy.scene"));
    outline.emplace(*workspace, Value{outline->to_value()});
    EXPECT_EQ(rows(), ".A..B..C...D.E");
}

TEST_F(Outlines, TheActiveSceneAndTheFoldingOutlastAPrefabView) {
    workspace->documents().new_scene(OpenMode::beside);
    const Scene second = workspace->world().scenes().back();
    ActiveScene active{*workspace};
    active.set(second);
    unfold_all();

    must(workspace->documents().open_prefab(
        folder.write("p.prefab", R"({"entities": {"root": {"name": "P"}}})")));
    EXPECT_EQ(rows(), ".P");
    active.set(active.get());
    workspace->documents().leave_prefabs();
    EXPECT_EQ(active.get(), second);
    EXPECT_EQ(rows(), ".A..B..C...D.E.Camera.Sun");
}

TEST_F(Outlines, ASearchNeedsEveryWordAndType) {
    for (const auto& [text, found] : {std::pair{"t:light", ".B.D"},
                                      {"T: LIG d", ".D"},
                                      {"c", ".C"},
                                      {"c d", ""},
                                      {"t:prefab", ""},
                                      {" t: ", ".A.E"}}) {
        outline->search(EntitySearch{text});
        EXPECT_EQ(rows(), found) << text;
    }
}

TEST_F(Outlines, AfterALastChildThePointersDepthChoosesTheParent) {
    unfold_all();
    EXPECT_EQ(drop_at(0.9, 5), "/A");
    EXPECT_EQ(drop_at(1.5, 0), "A/");
    EXPECT_EQ(drop_at(1.9, 0), "A/B");
    EXPECT_EQ(drop_at(3.1, 9), "A/C");
    EXPECT_EQ(drop_at(4.9, 9), "C/");
    EXPECT_EQ(drop_at(4.9, 2), "A/");
    EXPECT_EQ(drop_at(4.9, 0), "/E");
    EXPECT_EQ(drop_at(99, 3), "/");
}

TEST_F(Outlines, EachGoesToTheEndOfItsOwnFamilyInOneStep) {
    unfold_all();
    select({entity("C"), entity("E")});
    move_selection_to(*workspace, SiblingEnd::first);
    EXPECT_EQ(rows(), ".E.A..C...D..B");
    move_selection_to(*workspace, SiblingEnd::first);
    EXPECT_EQ(workspace->stage().history().done(), 1);
}

TEST_F(Outlines, ACutMovesTheSameEntityOnceAndThenPastesCopies) {
    unfold_all();
    EntityClipboard clipboard{*workspace};
    select({entity("C")});
    const std::string text = clipboard.cut().value();
    clipboard.paste(text, {.parent = entity("D")});
    EXPECT_THAT(log.text(), HasSubstr("cannot be moved under itself"));
    EXPECT_TRUE(clipboard.is_cut(entity("D")));

    clipboard.paste(text, {.parent = entity("E")});
    EXPECT_EQ(workspace->world().find(Id{3}).parent(), entity("E"));
    clipboard.paste(text, {.parent = entity("E")});
    EXPECT_EQ(entity("E").children().size(), 2);
}

TEST_F(Outlines, ShowingOneBelowAHiddenEntityKeepsItsNeighboursHidden) {
    Visibility visibility{*workspace};
    set_covered(visibility.hidden, std::array{entity("A"), entity("D")}, true);
    EXPECT_FALSE(visibility.is_pickable(entity("C")));
    set_covered(visibility.hidden, std::array{entity("C")}, false);
    EXPECT_TRUE(visibility.is_hidden(entity("B")));
    EXPECT_FALSE(visibility.is_hidden(entity("D")));
    EXPECT_FALSE(workspace->stage().scenes().front()->modified());
}

TEST_F(Outlines, AnEntityWhoseCodeThrewIsFaulty) {
    EXPECT_TRUE(entity_problems(*workspace, entity("B")).empty());
    PluginState::set(*EntityRecord::of(entity("B"))->slots.front().plugin, PluginState::faulted);
    EXPECT_THAT(entity_problems(*workspace, entity("B")).at(0).message, HasSubstr("'Light' has failed"));
}

}  // namespace
}  // namespace tenon::testing
