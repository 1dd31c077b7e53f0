// Tests the Inspector on prefab instances: override marks, their menus, the header and the list of overrides.
#include "editor/support/editor_test.hpp"

#include <tenon/components/light.hpp>

#include <gmock/gmock.h>

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

namespace tenon::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr Press right{.button = Qt::RightButton};

class InspectorPrefabs : public EditorTest {
protected:
    void SetUp() override {
        folder.write("Lamp.prefab", R"({"tenon": 1, "id": "1a", "entities": {
            "root": {"name": "Lamp"},
            "b": {"name": "Bulb", "parent": "root", "order": "a0", "components": {"Light": {"type": "point"}, "Collider": {}}},
            "c": {"name": "Cord", "parent": "root", "order": "a1"}}})");
        folder.write("Tall.prefab", R"({"tenon": 1, "id": "2a", "entities": {
            "root": {"name": "Tall", "prefab": {"$asset": "Lamp.prefab", "id": "1a"},
                     "overrides": {"b": {"add": {"RigidBody": {}}}}}}})");
        open_scene(R"({
            "1": {"name": "Porch", "order": "a0", "prefab": {"$asset": "Tall.prefab", "id": "2a"}, "overrides": {
                "b": {"scale": [2, 2, 2], "remove": ["Collider"], "set": {"RigidBody": {"mass": 7}},
                      "add": {"Camera": {}}},
                "c": {"removed": true},
                "00000000deadbeef": {"name": "Shade"}}},
            "2": {"name": "Moth", "parent": "1", "order": "a5"},
            "3": {"name": "Lost", "order": "a1", "prefab": {"$asset": "Gone.prefab", "id": "3a"}},
            "4": {"name": "Loose", "order": "a2", "overrides": {"00000000deadbeef": {"active": false}}}})");
    }

    void inspect(std::string_view name) { context().selection().set(entity(name)); }
    bool marked(const QString& path) { return find(path + ":override").isVisible(); }
    std::string caption(const QString& name) { return find(name).accessibleName().toStdString(); }
    QTreeWidget& list() { return find<QTreeWidget>("overrides:list"); }

    void choose_on(const QString& widget, const QString& item, const Press& press = right) {
        dialogs.choose_item({item});
        click(find(widget), press);
    }

    /// Returns the tooltip of an item in the widget's context menu. The item must be disabled.
    std::string refusal(const QString& widget, const QString& text) {
        std::string reason;
        dialogs.expect_menu([&](QWidget& menu) {
            for (const QAction* item : menu.actions()) {
                reason += item->text() == text && !item->isEnabled() ? item->toolTip().toStdString() : "";
            }
            menu.close();
        });
        click(find(widget), right);
        return reason;
    }
};

TEST_F(InspectorPrefabs, OverridesAreMarkedAndTheirMenusRevertAndApplyThem) {
    inspect("Bulb");
    EXPECT_TRUE(marked("scale"));
    EXPECT_TRUE(find("scale:label").font().weight() > QFont::Normal);
    EXPECT_TRUE(marked("components.RigidBody.mass"));
    EXPECT_TRUE(marked("components.Camera"));
    EXPECT_FALSE(marked("position") || marked("name") || marked("active") || marked("components.RigidBody"));
    EXPECT_EQ(caption("prefab:status"), "Part of a variant");
    screenshot(window(), "marks");

    EXPECT_THAT(refusal("components.RigidBody.mass:label", "Apply to Lamp"),
                HasSubstr("does not come from there"));
    choose_on("components.RigidBody.mass:label", "Apply to Tall");
    EXPECT_FALSE(marked("components.RigidBody.mass"));
    EXPECT_THAT(folder.read("Tall.prefab"), HasSubstr(R"("mass": 7)"));
    choose_on("scale:label", "Apply to Lamp");
    EXPECT_THAT(folder.read("Lamp.prefab"), HasSubstr("[2, 2, 2]"));
    workspace().undo();
    EXPECT_TRUE(marked("scale"));

    choose_on("components.Camera:heading", "Revert");
    EXPECT_FALSE(workspace().resolved(entity("Bulb"))->values_of("Camera"));
    screenshot(window(), "removed");
    choose_on("removed.Collider", "Revert");
    EXPECT_TRUE(find("components.Collider").isVisible());

    enter(find("name"), "Globe");
    click(find("active"));
    EXPECT_TRUE(marked("name") && marked("active"));
    choose_on("name", "Revert");
    choose_on("active", "Revert");
    EXPECT_TRUE(workspace().resolved(entity("Bulb"))->active());
    EXPECT_FALSE(marked("name") || marked("active"));

    workspace().play_mode().play();
    EXPECT_THAT(refusal("scale:label", "Revert"), HasSubstr("during play"));
    EXPECT_FALSE(find("prefab:switch").isEnabled() || find("prefab:open").isEnabled());
}

TEST_F(InspectorPrefabs, TheListShowsEveryOverrideAndReportsWhatApplyAllLeaves) {
    inspect("Porch");
    click(find("prefab:overrides"));
    EXPECT_THAT(rows_of(list()),
                ElementsAre("Porch", "Name", "Bulb", "Scale", "Removed Collider", "Rigid Body › Mass",
                            "Added Camera", "Cord", "Removed", "00000000deadbeef", "Orphan: the part is gone",
                            "Moth", "Added"));
    const QTreeWidgetItem& scale = *list().topLevelItem(1)->child(0);
    EXPECT_EQ((scale.text(1) + scale.text(2)).toStdString(), "[1, 1, 1][2, 2, 2]");

    click(row(list(), "Scale"));
    EXPECT_EQ(context().selection().primary(), entity("Bulb"));
    choose_on("overrides:apply", "Apply to Tall", {});
    EXPECT_THAT(folder.read("Tall.prefab"), HasSubstr("[2, 2, 2]"));
    click(row(list(), "Cord"));
    screenshot(window(), "list");
    click(find("overrides:revert"));
    EXPECT_TRUE(entity("Cord"));

    choose_on("overrides:apply_all", "Apply All to Lamp", {});
    EXPECT_THAT(folder.read("Lamp.prefab"), HasSubstr("Moth"));
    EXPECT_THAT(find<QLabel>("overrides:report").text().toStdString(),
                HasSubstr("RigidBody.mass cannot be applied"));
    workspace().files_changed(std::array{folder / "Lamp.prefab"});
    EXPECT_TRUE(find("overrides:report").isVisible());
    screenshot(window(), "report");
    click(find("overrides:revert_all"));
    EXPECT_THAT(rows_of(list()),
                ElementsAre("Porch", "Name", "00000000deadbeef", "Orphan: the part is gone"));
    press("Escape");

    inspect("Loose");
    EXPECT_EQ(caption("prefab:title"), "Orphaned overrides");
    click(find("prefab:overrides"));
    click(row(list(), "00000000deadbeef"));
    click(find("overrides:revert"));
    EXPECT_FALSE(find("prefab").isVisible());
}

TEST_F(InspectorPrefabs, TheHeaderLeadsToThePrefabAndTellsOfAMissingOne) {
    std::vector<std::string> revealed;
    const Connection listening =
        context().reveal_asset.connect([&](const std::string& path) { revealed.push_back(path); });
    inspect("Porch");
    EXPECT_EQ(caption("prefab:title") + " " + caption("prefab:status"), "Tall Variant");
    click(find("prefab:select"));
    EXPECT_THAT(revealed, ElementsAre("Tall.prefab"));

    click(find("prefab:switch"));
    type("lamp");
    press("Return");
    EXPECT_EQ(caption("prefab:title") + " " + caption("prefab:status"), "Lamp Prefab");
    click(find("prefab:overrides"));
    EXPECT_THAT(rows_of(list()), Contains("Orphan: RigidBody is gone"));
    EXPECT_THAT(rows_of(list()), Not(Contains("Rigid Body › Mass")));
    press("Escape");

    inspect("Lost");
    EXPECT_EQ(caption("prefab:status"), "Missing prefab");
    EXPECT_FALSE(find("prefab:open").isEnabled());
    screenshot(window(), "missing");
    inspect("Moth");
    EXPECT_FALSE(find("prefab").isVisible());

    inspect("Bulb");
    choose_on("prefab:menu", "Unpack", {});
    EXPECT_FALSE(workspace().resolved(entity("Bulb"))->part);
    workspace().undo();
    inspect("Bulb");
    click(find("prefab:open"));
    ASSERT_EQ(workspace().stages().prefab_views().size(), 1U);
    EXPECT_EQ(workspace().stages().prefab_views().front()->title(), "Lamp");
}

TEST_F(InspectorPrefabs, SeveralInstancesApplyTogetherWhereTheyAgree) {
    folder.write("Lamp.prefab", must(Document::read(folder / "Lamp.prefab")).text());
    open_scene(R"({
        "1": {"name": "Left", "prefab": {"$asset": "Tall.prefab", "id": "2a"},
              "overrides": {"b": {"name": "One", "scale": [2, 2, 2], "set": {"Light": {"range": 3}}}}},
        "2": {"name": "Right", "prefab": {"$asset": "Lamp.prefab", "id": "1a"},
              "overrides": {"b": {"name": "Two", "scale": [3, 3, 3], "set": {"Light": {"range": 3, "intensity": 9}}}}},
        "3": {"name": "Plain", "prefab": {"$asset": "Lamp.prefab", "id": "1a"}}})");
    const std::string before = folder.read("Lamp.prefab");
    const Light& bulb = *entity("Bulb").read<Light>();
    context().selection().set(std::vector{entity("One"), entity("Two")});
    EXPECT_THAT(refusal("scale:label", "Apply to Lamp"), HasSubstr("differ in Scale"));

    choose_on("components.Light:heading", "Apply to Lamp");
    EXPECT_EQ(std::pair(bulb.range, bulb.intensity), std::pair(3.0F, 9.0F));
    EXPECT_FALSE(marked("components.Light.range") || marked("components.Light.intensity"));
    workspace().undo();
    EXPECT_EQ(folder.read("Lamp.prefab"), before);
    EXPECT_FALSE(workspace().stage().scenes().front()->modified());
    workspace().redo();
    EXPECT_EQ(std::pair(bulb.range, bulb.intensity), std::pair(3.0F, 9.0F));

    choose({"Entity", "Prefab", "Revert All Overrides"});
    EXPECT_TRUE(!entity("One") && !entity("Two") && entity("Left"));
    EXPECT_EQ(workspace().stage().history().done(), 2U);
}

}  // namespace
}  // namespace tenon::testing
