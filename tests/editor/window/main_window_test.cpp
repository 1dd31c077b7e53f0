#include "editor/support/editor_test.hpp"

#include <DockWidget.h>
#include <DockWidgetTab.h>

#include <QAbstractEventDispatcher>
#include <QTextDocumentFragment>
#include <QThread>

namespace tenon::testing {
namespace {

class Window : public EditorTest {
protected:
    void SetUp() override {
        open_scene(
            R"({"1": {"name": "Box", "components": {"MeshRenderer": {"mesh": "cube", "color": [1, 0, 0]}}}})");
    }

    ads::CDockWidget& dock(const QString& title) { return find<ads::CDockWidget>(title); }

    bool scene_view_shows_the_box() {
        const QImage picture = screenshot(find("scene"), "view");
        const QColor middle = picture.pixelColor(picture.rect().center() + QPoint{12, -12});
        return middle.red() > 2 * middle.green() && middle.red() > 64;
    }
};

TEST_F(Window, MenusRunActionsAndNameWhatUndoWouldDo) {
    select("Box");
    enter(find("position.0"), "4");
    dialogs.expect_menu([this](QWidget& menu) {
        screenshot(window(), "menu");
        menu.close();
    });
    click({*window().menuWidget(), {20, 12}});
    choose({"Edit", "Undo Set Position"});
    EXPECT_EQ(entity("Box").transform().position().x, 0);
}

TEST_F(Window, TooltipsShowTheShortcut) {
    EXPECT_EQ(QTextDocumentFragment::fromHtml(find("play.play").toolTip()).toPlainText(), "Play (Ctrl+P)");
}

TEST_F(Window, NoTwoActionsShareAShortcut) {
    std::map<std::pair<QWidget*, QKeySequence>, std::string> owners;
    for (const auto& [settings, action] : context().actions().all()) {
        for (const QKeySequence& keys : action->shortcuts()) {
            EXPECT_FALSE(keys.toString().isEmpty()) << settings.id;
            EXPECT_EQ(owners.emplace(std::pair{settings.scope, keys}, settings.id).first->second,
                      settings.id);
        }
    }
}

TEST_F(Window, AViewGoesOnDrawingInAnotherWindowAndBack) {
    EXPECT_TRUE(scene_view_shows_the_box());
    double_click(*dock("Scene").tabWidget());
    ASSERT_TRUE(dock("Scene").isFloating());
    EXPECT_TRUE(eventually([this] { return scene_view_shows_the_box(); }));

    context().actions().run("window.reset_layout");
    EXPECT_EQ(find("scene").window(), &window());
    EXPECT_TRUE(eventually([this] { return scene_view_shows_the_box(); }));
    screenshot(window(), "reset");
    EXPECT_EQ(log.errors(), 0);
}

TEST_F(Window, TheLayoutIsRememberedAndAClosedPanelComesBack) {
    click(*dock("Hierarchy").tabWidget()->findChild<QWidget*>("tabCloseButton"));
    EXPECT_FALSE(find("hierarchy").isVisible());
    window().close();

    open(folder.path());
    EXPECT_FALSE(find("hierarchy").isVisible());
    EXPECT_TRUE(scene_view_shows_the_box());
    choose({"Window", "Hierarchy"});
    EXPECT_TRUE(find("hierarchy").isVisible());
}

TEST_F(Window, DamagedViewStateGivesTheDefaultLayout) {
    folder.write(".tenon/view-state.json", R"({"window.layout": "bm9uc2Vuc2U=", "window.geometry": [1]})");
    open(folder.path());
    EXPECT_TRUE(find("hierarchy").isVisible());
    EXPECT_TRUE(scene_view_shows_the_box());
}

TEST_F(Window, AfterPlayTheEditorGoesBackToSleep) {
    press("Ctrl+P");
    ASSERT_TRUE(eventually([this] { return workspace().world().frame() > 2; }));
    press("Ctrl+P");

    // Timers may belong to anything, so this waits for a spell in which no event at all is due.
    const auto sleeps = [] {
        QThread::msleep(300);
        return !QAbstractEventDispatcher::instance()->processEvents(QEventLoop::AllEvents);
    };
    EXPECT_TRUE(eventually(sleeps));
}

}  // namespace
}  // namespace tenon::testing
