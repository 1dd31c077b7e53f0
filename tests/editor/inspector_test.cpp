// Tests the Inspector with the built-in components. Tests that need a project's code are in
// inspector_types_test.cpp.
#include "document/json/json.hpp"
#include "editor/support/editor_test.hpp"
#include "support/prebuilt_package.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

#include <QCheckBox>
#include <QComboBox>
#include <QScrollArea>
#include <QScrollBar>

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::MatchesRegex;

class Inspector : public EditorTest {
protected:
    void SetUp() override {
        folder.write("art/wood.png", "");
        open_scene(R"({
            "1": {"name": "Box", "order": "a0", "position": [1, 2, 3], "components": {
                "MeshRenderer": {"color": [1, 0, 0, 0.5]}, "Collider": {"restitution": 7}, "RigidBody": {"mass": 5}}},
            "2": {"name": "Ball", "order": "a1", "position": [4, 5, 3], "components": {
                "Collider": {"shape": "sphere", "trigger": true}, "MeshRenderer": {"mesh": "sphere"}}},
            "3": {"name": "Old", "order": "a2", "components": {
                "Collider": {"shape": "torus", "radius": "wide", "bounce": 0.25},
                "MeshRenderer": {"texture": {"$asset": "gone.png"}},
                "Spinner": {"speed": 12.5, "note": "<b>x</b> %s"}}}})");
    }

    /// Returns the document's value at a path such as "components/Collider".
    std::string stored(std::string_view name, const QString& path) {
        FieldPath keys;
        for (const QString& key : path.split('/')) {
            keys.push_back(key.toStdString());
        }
        const Value& value = field_at(workspace().resolved(entity(name))->fields, keys);
        return value ? to_json_line(value) : "absent";
    }

    std::vector<std::string> components(std::string_view name) {
        std::vector<std::string> types;
        for (const Member& member : workspace().resolved(entity(name))->fields["components"].members()) {
            types.emplace_back(member.name());
        }
        return types;
    }

    void choose_for(const QString& block, const QString& item) {
        dialogs.choose_item({item});
        click(find(block + ":menu"));
    }

    std::string text(const QString& name) { return find<QLineEdit>(name).text().toStdString(); }
    std::size_t steps() { return workspace().stage().history().done(); }
    bool modified() { return workspace().stage().scenes().front()->modified(); }
    static QString focused() { return QApplication::focusWidget()->objectName(); }
};

TEST_F(Inspector, ADragIsOneUndoStepAndEscapeTakesItBack) {
    select("Box");
    screenshot(window(), "box");
    const Spot label = find("position.0:label");
    drag(label, label.moved(100, 0));
    EXPECT_EQ(stored("Box", "position"), "[4, 2, 3]");
    EXPECT_EQ(steps(), 1);
    drag(label, label.moved(-50, 0), {}, [this] {
        EXPECT_EQ(entity("Box").transform().position().x, 2.5F);
        press("Escape");
    });
    EXPECT_EQ(stored("Box", "position"), "[4, 2, 3]");

    EXPECT_EQ(text("components.Collider.restitution"), "7");  // Shown as loaded, beyond the slider's range.
    QWidget& slider = find("components.Collider.restitution:slider");
    drag(slider, Spot{slider}.moved(-150, 0));
    EXPECT_EQ(stored("Box", "components/Collider/restitution"), "0");
    EXPECT_EQ(steps(), 2);
    press("Ctrl+Z");
    press("Ctrl+Z");
    EXPECT_FALSE(modified());
}

TEST_F(Inspector, AnglesAndNamesStayAsTyped) {
    select("Box");
    enter(find("name"), R"(<b>x</b> %s a"; rm x)");
    for (const char* typed : {"", "", "", "90", "45 * 2", "90"}) {  // Skip the three position fields.
        press("Tab");
        type(typed);
    }
    select("Ball");
    enter(find("rotation.1"), "270");
    press("Ctrl+Z");
    press("Ctrl+Y");
    press("Ctrl+S");
    open(folder.path());
    select("Ball");
    EXPECT_EQ(text("rotation.0") + text("rotation.1") + text("rotation.2"), "02700");
    select(R"(<b>x</b> %s a"; rm x)");
    EXPECT_EQ(text("name"), R"(<b>x</b> %s a"; rm x)");
    EXPECT_EQ(text("rotation.0") + text("rotation.1") + text("rotation.2"), "909090");
}

TEST_F(Inspector, SeveralEntitiesShowWhatTheyShareAndKeepTheRest) {
    select("Box");
    select("Ball", {.modifiers = Qt::ControlModifier});
    screenshot(find("inspector"), "mixed");
    EXPECT_FALSE(find("components.RigidBody").isVisible());
    EXPECT_EQ(find<QLineEdit>("position.0").placeholderText(), "—");
    EXPECT_EQ(text("position.2"), "3");
    EXPECT_EQ(find<QComboBox>("components.Collider.shape").currentIndex(), -1);
    EXPECT_EQ(find<QCheckBox>("components.Collider.trigger").checkState(), Qt::PartiallyChecked);

    click(find("position.0"));
    press("Tab");  // Passing through a mixed value changes nothing.
    type("9");
    click(find("components.Collider.trigger"));
    EXPECT_EQ(stored("Box", "position"), "[1, 9, 3]");
    EXPECT_EQ(stored("Box", "components/Collider/trigger"), "true");
    const Spot label = find("position.0:label");
    drag(label, label.moved(100, 0));
    EXPECT_EQ(stored("Ball", "position"), "[7, 9, 3]");
    EXPECT_EQ(steps(), 3);

    click(find("position.2"));
    type("*=2");
    select("Old");
    EXPECT_EQ(stored("Box", "position"), "[4, 9, 6]");
    EXPECT_EQ(stored("Old", "position"), "absent");
}

TEST_F(Inspector, OldValuesAreShownAndStayUntilDropped) {
    select("Old");
    screenshot(find("inspector"), "kept");
    EXPECT_EQ(text("components.Collider.shape:kept"), R"("torus")");
    EXPECT_EQ(text("components.Collider.radius:kept"), R"("wide")");
    EXPECT_EQ(text("components.Collider.size.0"), "1");  // The size of the default shape, a box.
    EXPECT_EQ(text("components.Spinner.note:kept"), R"("<b>x</b> %s")");
    EXPECT_EQ(find("components.MeshRenderer.texture").accessibleName(), "Missing: gone.png");
    enter(find("components.Collider.friction"), "0.75");
    EXPECT_EQ(stored("Old", "components/Collider"),
              R"({"bounce": 0.25, "friction": 0.75, "radius": "wide", "shape": "torus"})");
    for (const char* name : {"bounce", "radius", "shape"}) {
        click(find(QString{"components.Collider."} + name + ":drop"));
    }
    EXPECT_EQ(stored("Old", "components/Collider"), R"({"friction": 0.75})");
    press("Ctrl+Z");
    EXPECT_TRUE(find("components.Collider.shape:kept").isVisible());
}

TEST_F(Inspector, ComponentsAreResetCopiedMovedAndRemoved) {
    select("Box");
    for (const char* block : {"components.MeshRenderer", "components.Collider"}) {
        click(find(block + QString{":heading"}));
    }
    EXPECT_FALSE(find("components.Collider.shape").isVisible());
    EXPECT_FALSE(modified());
    drag(find("components.MeshRenderer:heading"), Spot{find("components.Collider:heading")}.moved(0, 8));
    EXPECT_THAT(components("Box"), ElementsAre("Collider", "MeshRenderer", "RigidBody"));
    choose_for("components.RigidBody", "Move Up");
    EXPECT_THAT(components("Box"), ElementsAre("Collider", "RigidBody", "MeshRenderer"));

    choose_for("components.RigidBody", "Copy Component");
    select("Ball");
    choose_for("transform", "Paste Component as New");
    EXPECT_EQ(stored("Ball", "components/RigidBody"), R"({"mass": 5})");
    choose_for("components.RigidBody", "Reset");
    EXPECT_EQ(stored("Ball", "components/RigidBody"), "{}");
    choose_for("components.RigidBody", "Paste Values");
    EXPECT_EQ(text("components.RigidBody.mass"), "5");
    dialogs.choose_item({"Reset"});
    click(find("components.RigidBody.mass:label"), {.button = Qt::RightButton});
    EXPECT_EQ(stored("Ball", "components/RigidBody"), "{}");
    choose_for("components.RigidBody", "Remove Component");
    EXPECT_THAT(components("Ball"), ElementsAre("Collider", "MeshRenderer"));

    open(folder.path());
    select("Ball");
    EXPECT_LT(find("components.Collider").height(), 40);  // Still folded.
}

TEST_F(Inspector, AddComponentOffersToAddThePackageOfAComponent) {
    const PrebuiltPackage sparks;
    select("Ball");
    const auto choose_igniter = [this] {
        press("Ctrl+Shift+A");
        type("igniter");
        screenshot(window(), "offer");
        press("Return");
    };
    dialogs.press_button("Cancel");
    choose_igniter();
    EXPECT_THAT(dialogs.text(), HasSubstr("test.sparks"));
    EXPECT_THAT(folder.read("tenon.json"), ::testing::Not(HasSubstr("test.sparks")));

    dialogs.press_button("Add Package");
    choose_igniter();
    EXPECT_THAT(folder.read("tenon.json"), HasSubstr("test.sparks"));
    EXPECT_THAT(components("Ball"), ElementsAre("Collider", "MeshRenderer", "Igniter"));
    EXPECT_EQ(text("components.Igniter.target_frames"), "0");
}

TEST_F(Inspector, AddComponentNeedsNoMouse) {
    select("Ball");
    press("Ctrl+Shift+A");
    EXPECT_THAT(rows_of(find<QAbstractItemView>("search_popup.list")),
                ::testing::IsSupersetOf({"Physics", "Rendering"}));
    screenshot(window(), "folders");
    type("body");
    EXPECT_THAT(rows_of(find<QAbstractItemView>("search_popup.list")), ElementsAre("Rigid Body"));
    press("Return");

    press("Ctrl+Shift+A");
    while (find<QAbstractItemView>("search_popup.list").currentIndex().data() != "Rendering") {
        const int row = find<QAbstractItemView>("search_popup.list").currentIndex().row();
        press("Down");
        ASSERT_EQ(find<QAbstractItemView>("search_popup.list").currentIndex().row(), row + 1);
    }
    for (const char* key : {"Right", "Left", "Return", "Down", "Down"}) {
        press(key);
    }
    screenshot(window(), "folder");
    press("Return");
    EXPECT_THAT(components("Ball"), ElementsAre("Collider", "MeshRenderer", "RigidBody", "Light"));
}

TEST_F(Inspector, TheColourPickerIsLiveAndOneUndoStep) {
    select("Box");
    click(find("components.MeshRenderer.color"));
    click(find("color_picker.hue"));
    EXPECT_THAT(stored("Box", "components/MeshRenderer/color"), MatchesRegex(R"(\[0, 1, 0\.9.*, 0\.5\])"));
    click(find("color_picker.shade"));
    screenshot(window(), "picker");
    enter(find("color_picker.hex"), "#00ff0033");
    press("Return");
    EXPECT_EQ(stored("Box", "components/MeshRenderer/color"), "[0, 1, 0, 0.2]");
    EXPECT_EQ(steps(), 1);

    click(find("components.MeshRenderer.color"));
    click({find("color_picker.alpha"), {2, 12}});
    EXPECT_EQ(stored("Box", "components/MeshRenderer/color"), "[0, 1, 0, 0]");
    press("Escape");
    EXPECT_EQ(stored("Box", "components/MeshRenderer/color"), "[0, 1, 0, 0.2]");
    EXPECT_EQ(steps(), 1);
}

TEST_F(Inspector, PickersOfferWhatFits) {
    select("Box");
    click(find("components.MeshRenderer.mesh"));
    screenshot(window(), "meshes");
    type("caps");
    press("Return");
    EXPECT_EQ(stored("Box", "components/MeshRenderer/mesh"), R"("capsule")");

    click(find("components.MeshRenderer.texture"));
    EXPECT_THAT(rows_of(find<QAbstractItemView>("search_popup.list")), ElementsAre("None", "wood.png"));
    click(row(find<QAbstractItemView>("search_popup.list"), "wood.png"));
    EXPECT_THAT(stored("Box", "components/MeshRenderer/texture"), HasSubstr(R"("art/wood.png", "id")"));
    press("Delete");
    EXPECT_EQ(stored("Box", "components/MeshRenderer/texture"), "null");
}

TEST_F(Inspector, PlayShowsLiveValuesAndDisturbsNothing) {
    select("Box");
    const QScrollBar& bar = *find<QScrollArea>("inspector").verticalScrollBar();
    window().resize(window().width(), 600);
    turn_wheel(find("components.Collider.shape"), -1);
    const int before = bar.value();
    turn_wheel(find("components.Collider.shape"), -1);
    EXPECT_GT(bar.value(), before);
    EXPECT_FALSE(modified());

    press("Ctrl+P");
    click(find("components.RigidBody.mass"));
    const int scrolled = bar.value();
    type("12");
    const std::string height = text("position.1");
    EXPECT_TRUE(eventually([&] { return text("position.1") != height; }));
    EXPECT_EQ(focused(), "components.RigidBody.mass");
    EXPECT_EQ(bar.value(), scrolled);
    type("3");
    press("Return");
    EXPECT_EQ(workspace().fields_of(entity("Box"))["components"]["RigidBody"]["mass"].as_float(), 123);
    press("Ctrl+P");
    EXPECT_EQ(text("components.RigidBody.mass"), "5");
}

TEST_F(Inspector, ThousandsAreEditedAtOnceWithNoMoreControls) {
    std::string entities;
    for (int index = 1; index <= 5000; ++index) {
        entities +=
            concat(R"(")", index, R"(": {"position": [)", index, R"(, 0, 0], "components": {"Light": {}}},)");
    }
    open_scene("{" + entities + "}");
    const std::vector<Entity> all = workspace().world().scenes().front().roots();
    workspace().selection().set(all.front());
    const qsizetype controls = find("inspector").findChildren<QWidget*>().size();
    workspace().selection().set(all);
    enter(find("position.1"), "2");
    EXPECT_EQ(all.back().transform().position(), Vec3(5000, 2, 0));
    EXPECT_EQ(find("inspector").findChildren<QWidget*>().size(), controls);
    EXPECT_EQ(steps(), 1);
}

}  // namespace
}  // namespace tenon::testing
