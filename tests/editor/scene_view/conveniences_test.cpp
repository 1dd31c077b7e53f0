// The context menu, pivots, prefabs in context, rebinding, and the Inspector's lock, layers and colour tools.
#include "authoring/settings/physics_settings.hpp"
#include "editor/scene_view/scene_view.hpp"
#include "editor/support/editor_test.hpp"
#include "editor/support/view_position.hpp"

#include <tenon/tenon.hpp>

#include <gmock/gmock.h>

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace tenon::testing {
namespace {

class Conveniences : public EditorTest {
protected:
    void SetUp() override {
        folder.write("post.prefab", R"({"tenon": 1, "id": "99", "entities": {"root": {"name": "Post"},
            "7": {"name": "Pole", "parent": "root", "components": {"MeshRenderer": {}}}}})");
        open_scene(R"({
            "1": {"name": "Camera", "position": [0, 3, 9], "rotation": [-15, 0, 0], "components": {"Camera": {}}},
            "2": {"name": "Wall", "position": [0, 0, -3], "scale": [20, 8, 1], "components": {"MeshRenderer": {"color": [1, 0, 0]}}},
            "3": {"name": "Crate", "position": [0.3, 0.7, 0], "components": {"MeshRenderer": {}, "RigidBody": {"motion": "static"}}},
            "4": {"name": "Lid", "parent": "3", "position": [0, 1, 0]},
            "5": {"name": "Left", "position": [-3, 0, 0], "rotation": [0, 90, 0], "prefab": {"$asset": "post.prefab"}},
            "6": {"name": "Right", "position": [3, 0, 0], "prefab": {"$asset": "post.prefab"}, "overrides": {"7": {"scale": [1, 2, 1]}}}})");
    }

    editor::SceneView& view() { return find_in<editor::SceneView>("scene"); }
    Spot at(const Vec3& point) { return {view(), position_in(view(), point).value()}; }
    Vec3 position(std::string_view name) { return entity(name).transform().world_position(); }
    QColor color_at(const Spot& spot) { return view().grabFramebuffer().pixelColor(spot.position); }
};

TEST_F(Conveniences, TheContextMenuListsWhatIsUnderThePointerAndCreatesThere) {
    dialogs.choose_item({"Wall"});
    click(at(position("Crate")), {.button = Qt::RightButton});
    EXPECT_EQ(context().selection().primary(), entity("Wall"));

    dialogs.choose_item({"Duplicate"});  // It acts on what was clicked, and not on the selected wall.
    click(at(position("Crate")), {.button = Qt::RightButton});
    EXPECT_TRUE(entity("Crate (1)"));

    dialogs.choose_item({"Create Here", "Primitives", "Sphere"});
    click(at({2, 2, -2.5}), {.button = Qt::RightButton});
    EXPECT_LT(glm::distance(position("Sphere"), Vec3{2, 2, -2}), 0.05F);
    drag(at({2, 2, 0}), at({3, 2, 0}), {.button = Qt::RightButton});  // Looking around opens no menu.
}

TEST_F(Conveniences, APivotMovesWithoutItsChildrenAndANewParentStandsOnTheGrid) {
    select("Crate");
    const Vec3 lid = position("Lid");
    click(find("tool.pivot_only"));
    drag(at(position("Crate")), at(position("Crate")).moved(60, 0));
    EXPECT_GT(position("Crate").x, 0.6);
    EXPECT_LT(glm::distance(position("Lid"), lid), 1e-3F);
    press("Ctrl+Z");
    press("Ctrl+Shift+G");
    EXPECT_EQ(position("Group"), Vec3(0.5, 0.2, 0));
}

TEST_F(Conveniences, APrefabOpensInItsPlaceWithTheSceneDimmed) {
    const Spot wall = at({0, 2, -2.5});
    // The breadcrumbs take some of the view's height, so places are compared as shares of it.
    const auto place_of = [this](std::string_view name) {
        return QPointF{at(position(name)).position - view().rect().center()} / view().height();
    };
    const QPointF place = place_of("Left");
    EXPECT_GT(color_at(wall).red(), 2 * color_at(wall).green());
    select("Left");
    click(find("prefab:open"));
    ASSERT_TRUE(workspace().in_prefab_view());
    screenshot(window(), "in-context");
    EXPECT_LT((place_of("Post") - place).manhattanLength(), 0.005);
    const Spot post = at(position("Post"));
    const QColor dimmed = color_at(wall);
    EXPECT_LT(dimmed.hsvSaturationF(), 0.4);
    EXPECT_LT(dimmed.value(), color_at(post).value() - 30);
    click(wall);
    EXPECT_FALSE(context().selection().primary());
    click(find("view.prefab_context"));
    EXPECT_NE(color_at(wall), dimmed);
}

TEST_F(Conveniences, ALockedInspectorKeepsItsEntityThroughSelectingAndPlay) {
    select("Crate");
    click(find("inspector.lock"));
    select("Wall");
    enter(find("position.1"), "4");
    EXPECT_EQ(position("Crate").y, 4);
    EXPECT_EQ(position("Wall").y, 0);
    workspace().play_mode().step();
    settle();
    enter(find("position.1"), "6");
    EXPECT_EQ(position("Crate").y, 6);
    choose({"Edit", "Undo Set Position"});
    EXPECT_EQ(position("Crate").y, 4);
    workspace().play_mode().stop();
    settle();
    EXPECT_EQ(find<QLineEdit>("name").text(), "Crate");
    click(find("inspector.lock"));
    EXPECT_EQ(find<QLineEdit>("name").text(), "Wall");
}

TEST_F(Conveniences, LayersHaveNamesAndAxisLocksShareARow) {
    must(save_physics_settings(workspace().project(), {.layer_names = {"Default", "Player", "R&D"}}));
    select("Crate");
    auto& mask = find<QComboBox>("components.RigidBody.collision_mask");
    EXPECT_EQ(mask.currentText(), "Everything");
    dialogs.choose_item({"Player"});
    click(mask);
    EXPECT_EQ(mask.currentText(), "All but Player");
    EXPECT_EQ(entity("Crate").read<RigidBody>()->collision_mask, ~layer_bit(1));
    dialogs.choose_item({"Unnamed Layers", "Layer 7"});
    click(find("components.RigidBody.layer"));
    EXPECT_EQ(entity("Crate").read<RigidBody>()->layer, 7);

    click(find("components.RigidBody.lock_rotation.z"));
    EXPECT_EQ(entity("Crate").read<RigidBody>()->lock_rotation, (AxisLocks{.z = true}));
    EXPECT_EQ(find("components.RigidBody.lock_rotation.x").y(),
              find("components.RigidBody.lock_rotation.z").y());
    screenshot(window(), "layers");
}

TEST_F(Conveniences, TheEyedropperPicksFromTheWindowAndASwatchKeepsTheColour) {
    const Spot wall = at({4, 3, -2.5});
    const QColor seen = color_at(wall);
    const auto red_of = [this](std::string_view name) {
        return 255 * entity(name).read<MeshRenderer>()->color.r;
    };
    select("Crate");
    click(find("components.MeshRenderer.color"));
    click(find("color_picker.eyedropper"));
    QWidget& picker = find("color_picker");
    click({picker, picker.mapFromGlobal(view().mapToGlobal(wall.position))});
    EXPECT_NEAR(red_of("Crate"), seen.red(), 2);
    click(find("color_picker.add_swatch"));
    screenshot(picker, "swatches");
    press("Return");

    select("Wall");
    click(find("components.MeshRenderer.color"));
    click(find("color_picker.swatch.0"));
    press("Return");
    EXPECT_EQ(red_of("Wall"), red_of("Crate"));
    EXPECT_EQ(workspace().stage().history().done(), 2U);
}

TEST_F(Conveniences, SeveralInstancesShareAHeader) {
    select("Left");
    select("Right", {.modifiers = Qt::ControlModifier});
    ASSERT_TRUE(find("prefab").isVisible());
    EXPECT_EQ(find<QPushButton>("prefab:overrides").text(), "Revert All (1)");
    click(find("prefab:overrides"));
    EXPECT_EQ(entity("Right").find("Pole").transform().scale(), Vec3{1});
    select("Wall", {.modifiers = Qt::ControlModifier});
    EXPECT_FALSE(find("prefab").isVisible());
}

TEST_F(Conveniences, ANewVariantsRootTakesTheTypedName) {
    context().reveal_asset.notify("post.prefab");
    settle();
    context().actions().run("assets.create_variant");
    settle();
    type("Lantern");
    press("Return");
    EXPECT_THAT(folder.read("Lantern.prefab"), ::testing::HasSubstr(R"("name": "Lantern")"));
}

TEST_F(Conveniences, KeysAndNavigationAreReboundAndRemembered) {
    dialogs.expect_dialog([this](QWidget& dialog) {
        type("Rotate Tool");
        click(find("shortcuts.keys"));
        press("W");
        EXPECT_EQ(find<QLabel>("shortcuts.notice").text(), "This was taken from “Move Tool”.");
        screenshot(dialog, "shortcuts");
        find<QLineEdit>("shortcuts.search").setText("Orbit");
        find<QComboBox>("shortcuts.buttons").textActivated("Middle");
        click(*dialog.findChild<QPushButton*>("accept"));
    });
    choose({"Edit", "Shortcuts…"});
    open(folder.path());
    view().setFocus();
    press("W");
    EXPECT_EQ(view().state().tools().tool, Tool::rotate);

    const EditorCamera before = view().state().camera();
    drag(view(), Spot{view()}.moved(80, 0), {.button = Qt::MiddleButton});
    EXPECT_EQ(view().state().camera().pivot(), before.pivot());
    EXPECT_NE(view().state().camera().position(), before.position());
}

}  // namespace
}  // namespace tenon::testing
