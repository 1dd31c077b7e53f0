// Tests that a change made in one panel appears in the others.
#include "editor/panel_widgets/world_view.hpp"
#include "editor/support/editor_test.hpp"
#include "editor/support/view_position.hpp"

#include <tenon/components/collider.hpp>

#include <QComboBox>

namespace tenon::testing {
namespace {

class Panels : public EditorTest {
protected:
    void SetUp() override {
        open_scene(R"({
            "1": {"name": "Camera", "order": "a0", "position": [0, 1, 8], "components": {"Camera": {}}},
            "2": {"name": "Group", "order": "a1"},
            "3": {"name": "Box", "parent": "2", "position": [2, 1, 0],
                  "components": {"MeshRenderer": {"mesh": "cube"}, "Collider": {}}}})");
    }

    editor::WorldView& view() { return find_in<editor::WorldView>("scene"); }
    Spot box_in_view() {
        return {view(), position_in(view(), entity("Box").transform().world_position()).value()};
    }
    const Input& input() { return workspace().world().input(); }
};

TEST_F(Panels, AClickInTheViewSelectsEverywhereAndTheSkyDeselects) {
    click(box_in_view());
    const QModelIndexList rows = find_in<QAbstractItemView>("hierarchy").selectionModel()->selectedRows();
    ASSERT_EQ(rows.size(), 1);
    EXPECT_EQ(rows.front().data().toString(), "Box");
    EXPECT_EQ(find<QLineEdit>("name").text(), "Box");

    click({view(), {view().width() / 2.0, 60}});
    EXPECT_FALSE(workspace().selection().primary());
}

TEST_F(Panels, TheViewStartsAtTheScenesCameraAndMovesWithoutIt) {
    EXPECT_LT(glm::distance(view().view().position(), {0, 1, 8}), 0.01F);
    drag(view(), Spot{view()}.moved(120, 0), {.modifiers = Qt::AltModifier});
    EXPECT_LT(view().view().position().x, -1);

    const Vec3 before = view().view().position();
    turn_wheel(view(), 2);
    EXPECT_LT(view().view().position().z, before.z);
    EXPECT_FALSE(workspace().stage().scenes().front()->modified());
}

TEST_F(Panels, EachKindOfFieldSetsItsValue) {
    select("Box");
    enter(find("scale.1"), ",5");
    click(find("components.Collider.trigger"));
    find("components.Collider.shape").setFocus();
    press("Down");
    EXPECT_EQ(entity("Box").transform().scale(), Vec3(1, 0.5, 1));
    EXPECT_TRUE(entity("Box").read<Collider>()->trigger);
    EXPECT_EQ(workspace().fields_of(entity("Box"))["components"]["Collider"]["shape"].text(), "sphere");
    EXPECT_EQ(workspace().stage().history().done(), 3);
}

TEST_F(Panels, WhatIsNoNumberIsRefused) {
    select("Box");
    enter(find("position.0"), "far");
    EXPECT_EQ(find<QLineEdit>("position.0").text(), "2");
    EXPECT_EQ(workspace().stage().history().done(), 0);
}

TEST_F(Panels, HalfTypedTextGoesToTheEntityThatItWasTypedFor) {
    const Entity box = entity("Box");
    select("Box");
    click(find("name"));
    press("Ctrl+A");
    type("<b>A & B</b>");
    workspace().selection().set(entity("Group"));
    EXPECT_EQ(box.name(), "<b>A & B</b>");
    EXPECT_EQ(find<QLineEdit>("name").text(), "Group");
}

TEST_F(Panels, ChangesDuringPlayEndWithIt) {
    select("Box");
    press("Ctrl+P");
    enter(find("position.0"), "9");
    EXPECT_EQ(entity("Box").transform().position().x, 9);
    click(find("play.stop"));
    EXPECT_EQ(find<QLineEdit>("position.0").text(), "2");
    EXPECT_FALSE(workspace().stage().scenes().front()->modified());
}

TEST_F(Panels, APausedGameAdvancesOnlyByStep) {
    press("Ctrl+P");
    click(find("play.pause"));
    const std::uint64_t frame = workspace().world().frame();
    click(find("play.step"));
    EXPECT_EQ(workspace().world().frame(), frame + 1);
}

TEST_F(Panels, TheGameGetsPhysicalKeysWhileItsViewHasTheKeyboard) {
    select("Box");
    press("Ctrl+P");
    for (const auto& [name, key] : {std::pair{"f", Key::f},
                                    {"Tab", Key::tab},
                                    {"Left", Key::left},
                                    {"0", Key::digit0},
                                    {"F12", Key::f12},
                                    {"Shift_L", Key::left_shift}}) {
        key_down(name);
        EXPECT_TRUE(input().held(key)) << name;
        key_up(name);
        EXPECT_FALSE(input().held(key)) << name;
    }
    key_down("space");
    select("Group");
    EXPECT_FALSE(input().held(Key::space));
    key_up("space");
}

}  // namespace
}  // namespace tenon::testing
