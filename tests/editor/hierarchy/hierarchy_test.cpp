#include "editor/hierarchy/hierarchy_view.hpp"
#include "editor/panel_widgets/world_view.hpp"
#include "editor/support/editor_test.hpp"
#include "editor/support/timer_watch.hpp"
#include "editor/theme/colors.hpp"
#include "editor/widgets/drag_data.hpp"

#include <gmock/gmock.h>

#include <QDrag>
#include <QHelpEvent>
#include <QToolTip>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

/// A fake panel to drag from.
class DragSource final : public QWidget {
public:
    DragSource(QWidget& window, std::function<QMimeData*()> make) : QWidget(&window), make_(std::move(make)) {
        setGeometry(500, 300, 40, 40);
        show();
    }

private:
    void mousePressEvent(QMouseEvent* /*event*/) override {}
    void mouseMoveEvent(QMouseEvent* /*event*/) override {
        auto* drag = new QDrag{this};
        drag->setMimeData(make_());
        drag->exec(Qt::CopyAction);
    }

    std::function<QMimeData*()> make_;
};

class Hierarchy : public EditorTest {
protected:
    void SetUp() override {
        folder.write("crate.prefab", R"({"tenon": 1, "id": "c", "entities": {
            "root": {"name": "Crate"}, "1": {"name": "Lid", "parent": "root"}}})");
        folder.write("other.scene", R"({"tenon": 1, "id": "e", "entities": {"1": {"name": "Far"}}})");
        open_scene(R"({
            "1": {"name": "Camera", "order": "a0", "position": [0, 1, 8], "components": {"Camera": {}}},
            "2": {"name": "Group", "order": "a1"},
            "3": {"name": "Box", "parent": "2", "order": "a0", "components": {"MeshRenderer": {"mesh": "cube"}}},
            "4": {"name": "Éclair", "parent": "2", "order": "a1", "components": {"Light": {}}},
            "5": {"order": "a2", "prefab": {"$asset": "crate.prefab", "id": "c"}}})");
    }

    editor::HierarchyView& view() { return find_in<editor::HierarchyView>("hierarchy"); }
    Spot at(const QString& name) { return row(view(), name); }
    Spot above(const QString& name) { return at(name).moved(0, -8); }
    bool modified() { return workspace().stage().scenes().front()->modified(); }

    Spot control(const QString& name, QRect editor::RowLayout::* piece) {
        const int number = view().row_at(at(name).position).value();
        return {*view().viewport(), (view().layout_of(number).*piece).center()};
    }

    void choose_for(const QString& name, const QStringList& item) {
        dialogs.choose_item(item);
        click(at(name), {.button = Qt::RightButton});
    }

    /// Returns the visible rows, each with one dot per nesting level.
    std::string shown() {
        std::string text;
        for (const Outline::Row& each : view().outline().rows()) {
            text += each.is_scene() ? "|" : std::string(each.depth, '.') + each.entity().name();
        }
        return text;
    }

    std::string selected() {
        std::string text;
        for (const Entity& each : workspace().selection().entities()) {
            text += (text.empty() ? "" : " ") + each.name();
        }
        return text;
    }

    std::string tooltip(const QString& name) {
        const QPoint position = at(name).position;
        QHelpEvent event{QEvent::ToolTip, position, view().viewport()->mapToGlobal(position)};
        QApplication::sendEvent(view().viewport(), &event);
        return QToolTip::text().toStdString();
    }
};

TEST_F(Hierarchy, SelectsAndFoldsByMouseAndKeyboardAndRemembersTheView) {
    click(control("Group", &editor::RowLayout::arrow));
    EXPECT_EQ(shown(), "|.Camera.Group..Box..Éclair.Crate");
    EXPECT_EQ(selected(), "");
    select("Box");
    select("Camera", {.modifiers = Qt::ShiftModifier});
    select("Group", {.modifiers = Qt::ControlModifier});
    EXPECT_EQ(selected(), "Box Camera");

    for (const char* key : {"End", "Right", "Right"}) {
        press(key);
    }
    press("Shift+Up");
    EXPECT_EQ(selected(), "Lid Crate");
    press("Left");
    click(control("Group", &editor::RowLayout::eye));
    click(control("Camera", &editor::RowLayout::lock));
    screenshot(find("hierarchy"), "toggles");
    EXPECT_EQ(selected(), "Lid Crate");

    press("Ctrl+P");
    press("Ctrl+P");
    EXPECT_FALSE(modified());
    open(folder.path());
    EXPECT_EQ(shown(), "|.Camera.Group..Box..Éclair.Crate");
    EXPECT_TRUE(context().visibility().is_hidden(entity("Box")));
    EXPECT_TRUE(context().visibility().is_locked(entity("Camera")));
}

TEST_F(Hierarchy, ScrollsToASelectionMadeElsewhereAndFramesOnADoubleClick) {
    for (int filler = 0; filler < 200; ++filler) {
        workspace().world().create("Filler", entity("Group"));
    }
    const Entity last = workspace().world().create("Last", entity("Group"));
    last.transform().set_position({500, 0, 0});
    workspace().selection().set(last);
    settle();
    const QRect rect = view().layout_of(view().outline().row_of(last).value()).whole;
    EXPECT_TRUE(view().viewport()->rect().contains(rect));

    double_click(at("Last"));
    EXPECT_TRUE(eventually([&] { return find_in<editor::WorldView>("scene").view().position().x > 400; }));
}

TEST_F(Hierarchy, SearchesAndThenRevealsWhatWasChosen) {
    select("Camera");
    press("Ctrl+F");
    type("t:light");
    EXPECT_EQ(rows_of(view()), (std::vector<std::string>{"main", "Éclair"}));
    screenshot(find("hierarchy"), "search");
    find<QLineEdit>("hierarchy.search").setText("t:Prefab");
    EXPECT_EQ(shown(), "|.Crate");
    find<QLineEdit>("hierarchy.search").setText("éCL");
    press("Down");
    EXPECT_EQ(selected(), "Éclair");
    press("Ctrl+F");
    press("Escape");
    EXPECT_EQ(shown(), "|.Camera.Group..Box..Éclair.Crate");
}

TEST_F(Hierarchy, CreatesRenamesAndEditsWithUnitysKeysAndUndoesItAll) {
    select("Camera");
    press("Ctrl+Shift+N");
    type("<b>%s</b>");
    screenshot(find("hierarchy"), "rename");
    press("Ctrl+D");  // The text box handles this shortcut.
    press("Return");
    press("F2");
    type("Never");
    press("Escape");
    press("Ctrl+=");
    press("Alt+Shift+N");
    type("Child");
    select("Camera");
    EXPECT_EQ(shown(), "|.<b>%s</b>..Child.Camera.Group.Crate");

    press("Ctrl+X");
    select("Child");
    press("Ctrl+Shift+V");
    EXPECT_EQ(workspace().world().find(Id{1}).parent(), entity("Child"));
    choose_for("Group", {"Primitives", "Cube"});
    press("Return");
    choose_for("Group", {"Primitives", "Cube"});
    press("Return");
    EXPECT_EQ(entity("Cube (1)").parent(), entity("Group"));

    find_in<editor::WorldView>("scene").setFocus();
    press("Ctrl+D");
    press("Alt+Shift+A");
    EXPECT_FALSE(entity("Cube (2)").active());
    press("Ctrl+C");
    press("Ctrl+V");
    EXPECT_EQ(entity("Group").children().size(), 6);
    press("Ctrl+A");
    press("Del");
    EXPECT_EQ(shown(), "|");

    for (auto steps = workspace().stage().history().done(); steps > 0; --steps) {
        press("Ctrl+Z");
    }
    EXPECT_FALSE(modified());
}

TEST_F(Hierarchy, ShowsTheLiveWorldAndLeavesTheGameItsKeys) {
    select("Group");
    press("Ctrl+P");
    context().show_panel("game");
    for (const char* key : {"Ctrl+D", "Del", "Ctrl+A", "Ctrl+Shift+N", "H"}) {
        press(key);
    }
    workspace().world().create("Spawned");
    EXPECT_EQ(shown(), "|.Camera.Group.Crate.Spawned");
    EXPECT_EQ(selected(), "Group");

    drag(at("Spawned"), at("Camera"));
    select("Group");
    press("Del");
    EXPECT_EQ(shown(), "|.Camera..Spawned.Crate");
    press("Ctrl+P");
    EXPECT_EQ(shown(), "|.Camera.Group.Crate");
    EXPECT_FALSE(modified());
}

TEST_F(Hierarchy, DragsReorderAndReparentButNotIntoThemselvesOrOutOfAPrefab) {
    select("Camera");
    drag(at("Box"), above("Camera"), {}, [&] {
        EXPECT_EQ(selected(), "Camera");
        screenshot(find("hierarchy"), "between");
    });
    drag(at("Camera"), at("Éclair"), {}, [&] { screenshot(find("hierarchy"), "into"); });
    EXPECT_EQ(shown(), "|.Box.Group..Éclair...Camera.Crate");

    drag(at("Group"), at("Camera"), {}, [&] { screenshot(find("hierarchy"), "refused"); });
    dialogs.press_button("Cancel");
    drag(at("Lid"), at("Box"));
    EXPECT_EQ(workspace().stage().history().done(), 2);
    EXPECT_EQ(selected(), "Camera");
    EXPECT_THAT(log.text(), ::testing::Not(HasSubstr("error")));
}

TEST_F(Hierarchy, TakesAssetsAndBlueprintsAndServesSeveralScenes) {
    std::function<QMimeData*()> payload = [] { return editor::assets_drag({"other.scene"}); };
    DragSource source{window(), [&] { return payload(); }};
    drag(source, at("Camera"));
    ASSERT_EQ(shown(), "|.Camera.Group.Crate|.Far");
    payload = [] { return editor::assets_drag({"crate.prefab"}); };
    drag(source, at("Far"));
    payload = [] { return editor::blueprint_drag(blueprints(Schema{}).back()); };
    drag(source, above("Far"));
    drag(at("Camera"), at("other*"));
    EXPECT_EQ(shown(), "|.Group.Crate|.Environment.Far..Crate.Camera");

    choose_for("other*", {"Set Active Scene"});
    choose({"Entity", "Lights", "Point Light"});
    EXPECT_EQ(entity("Point Light").scene(), entity("Far").scene());
    choose_for("other*", {"Save Scene"});
    EXPECT_THAT(folder.read("other.scene"), HasSubstr("Point Light"));
    screenshot(window(), "scenes");

    dialogs.press_button("Don't Save");
    choose_for("main*", {"Close Scene"});
    EXPECT_EQ(rows_of(view()).front(), "other");
}

TEST_F(Hierarchy, ColoursKindsAndSaysWhatIsWrong) {
    open_scene(R"({
        "1": {"name": "Orphan", "parent": "99"},
        "2": {"name": "Loop", "parent": "3"}, "3": {"name": "Pool", "parent": "2"},
        "4": {"name": "Lost", "prefab": {"$asset": "gone.prefab"}},
        "5": {"name": "Odd", "components": {"<i>Nope": {}}},
        "6": {"name": "Off", "active": false, "components": {"Light": {}}},
        "7": {"prefab": {"$asset": "crate.prefab", "id": "c"}},
        "8": {"name": "A name that is much too long to fit into the panel", "components": {"Nope": {}}}, "9": {}})");
    const auto color = [&](const QString& name) {
        return view().indexAt(at(name).position).data(Qt::ForegroundRole).value<QColor>();
    };
    EXPECT_EQ(color("Lid"), editor::colors::accent_text);
    EXPECT_EQ(color("Off"), editor::colors::disabled_text);
    dialogs.expect_menu([&](QWidget& menu) {
        screenshot(window(), "menu");
        menu.close();
    });
    click(at("Unnamed"), {.button = Qt::RightButton});
    EXPECT_THAT(tooltip("Orphan"), HasSubstr("parent no longer exists"));
    EXPECT_THAT(tooltip("Loop"), HasSubstr("form a loop"));
    EXPECT_THAT(tooltip("Lost"), HasSubstr("gone.prefab"));
    EXPECT_THAT(tooltip("Odd"), HasSubstr("&lt;i&gt;Nope"));

    drag(at("Orphan"), at("Odd"));
    EXPECT_TRUE(entity("Orphan").active_in_hierarchy());
}

TEST_F(Hierarchy, ASecondSlowClickOnANameRenamesItAndADoubleClickDoesNot) {
    const TimerWatch timers;
    open(folder.path());
    const Spot name = control("Group", &editor::RowLayout::icon).moved(22, 0);
    const auto renames = [&] {
        // A text field's cursor blinks, and so runs a timer, while the field is visible.
        EXPECT_TRUE(eventually([&] { return timers.running() == 0 || find("rename").isVisible(); }));
        return find("rename").isVisible();
    };
    click(name);
    double_click(name);
    EXPECT_FALSE(renames());
    click(find("position.0"));
    click(name);  // This click only restores the keyboard focus.
    EXPECT_FALSE(renames());
    click(name);
    ASSERT_TRUE(renames());
    type("Crowd");
    press("Return");
    EXPECT_TRUE(entity("Crowd"));
}

TEST_F(Hierarchy, AFoldedRowShowsThatSomethingBelowItIsFaulty) {
    open_scene(R"({"1": {"name": "Town"}, "2": {"name": "House", "parent": "1"},
        "3": {"name": "Odd", "parent": "2", "components": {"Nope": {}}},
        "4": {"name": "Field"}, "5": {"name": "Lost", "parent": "4", "prefab": {"$asset": "gone.prefab"}},
        "6": {"name": "Wood"}, "7": {"name": "Tree", "parent": "6"}})");
    const auto marked = [&](const char* name) {
        const int number = view().outline().row_of(entity(name)).value();
        return view()
            .indexAt(view().layout_of(number).whole.center())
            .data(editor::HierarchyModel::problem_role)
            .isValid();
    };
    EXPECT_TRUE(eventually([&] { return marked("Town") && marked("Field") && !marked("Wood"); }));
    EXPECT_THAT(tooltip("Town"), HasSubstr("below this one"));
    click(control("Town", &editor::RowLayout::arrow));
    screenshot(find("hierarchy"), "folded");
    EXPECT_TRUE(!marked("Town") && marked("House"));
    must(workspace().edit("Mend", [&](Edit& edit) { return edit.remove_component(entity("Odd"), "Nope"); }));
    EXPECT_TRUE(eventually([&] { return !marked("House"); }));
}

TEST_F(Hierarchy, AnEmptyParentGathersTheSelectionWhereItStands) {
    select("Camera");
    select("Crate", {.modifiers = Qt::ControlModifier});
    press("Ctrl+Shift+G");
    type("Rig");
    press("Return");
    EXPECT_EQ(entity("Rig").children(), (std::vector{entity("Camera"), entity("Crate")}));
    EXPECT_EQ(entity("Rig").transform().position(), Vec3(0, 0, 4));  // At the base of the two.
    EXPECT_EQ(entity("Camera").transform().world_position(), Vec3(0, 1, 8));
    press("Ctrl+Z");
    press("Ctrl+Z");
    EXPECT_FALSE(modified());

    select("Lid");
    press("Ctrl+Shift+G");
    EXPECT_THAT(log.text(), HasSubstr("is a part of a prefab instance"));
    EXPECT_FALSE(modified());
}

TEST_F(Hierarchy, TheArrowOnAnInstanceOpensItsPrefab) {
    click(control("Group", &editor::RowLayout::open));
    EXPECT_FALSE(workspace().stages().shows_prefab());
    click(control("Crate", &editor::RowLayout::open));
    EXPECT_EQ(shown(), "|.Crate..Lid");
}

}  // namespace
}  // namespace tenon::testing
