#include "editor/support/editor_test.hpp"
#include "editor/support/timer_watch.hpp"
#include "editor/widgets/dialogs.hpp"

#include <DockWidget.h>
#include <DockWidgetTab.h>

#include <QAbstractEventDispatcher>
#include <QLabel>
#include <QScreen>
#include <QTextDocumentFragment>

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
    const TimerWatch timers;
    open(folder.path());
    const auto sleeps = [&] {
        return !QAbstractEventDispatcher::instance()->processEvents(QEventLoop::AllEvents) &&
               timers.running() == 0;
    };
    ASSERT_TRUE(eventually(sleeps));

    press("Ctrl+P");
    ASSERT_TRUE(eventually([this] { return workspace().world().frame() > 2; }));
    EXPECT_GT(timers.running(), 0);
    press("Ctrl+P");
    EXPECT_TRUE(eventually(sleeps));
}

// This test also runs at other display scales, at which the screen is small.
TEST_F(Window, AtFirstItIsMaximisedIfTheScreenIsSmall) {
    const QSize screen = window().screen()->availableSize();
    EXPECT_EQ(window().isMaximized(), screen.height() < 940);
    EXPECT_EQ(window().size().boundedTo(screen), window().size());
}

TEST_F(Window, AClickOnATabGivesItsPanelTheKeyboard) {
    select("Box");
    click(find("position.0"));
    click(*dock("Scene").tabWidget());
    press("Ctrl+D");
    EXPECT_TRUE(entity("Box (1)"));
}

TEST_F(Window, ADialogShowsAllOfItsTextHoweverLong) {
    const QString sentence = "“Lamp” is a part of a prefab instance, and cannot be moved. ";
    for (const QString& text : {QString{"Yes?"}, sentence, sentence.repeated(6), QString{300, 'w'}}) {
        dialogs.expect_dialog([&](QWidget& dialog) {
            screenshot(dialog, QString::number(text.size()));
            EXPECT_GE(dialog.width(), 400);
            for (const QLabel* label : dialog.findChildren<QLabel*>()) {
                EXPECT_GE(label->width(), label->minimumSizeHint().width()) << text.size();
                EXPECT_GE(label->height(), label->heightForWidth(label->width())) << text.size();
            }
            dialog.close();
        });
        std::ignore = editor::ask(window(), {.headline = text, .details = "Details.", .accept = "Do It"});
    }
}

TEST_F(Window, LookingAroundTouchesNoTrackedFileAndModifiesNothing) {
    open_scene(
        R"({"1": {"name": "Shelf"}, "2": {"name": "Box", "parent": "1", "components": {"MeshRenderer": {}}}})");
    const auto tracked = [this] {
        std::map<std::filesystem::path, std::pair<std::string, std::filesystem::file_time_type>> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator{folder.path()}) {
            const std::string name = entry.path().lexically_relative(folder.path());
            if (entry.is_regular_file() && !name.starts_with(".tenon/")) {
                files[name] = {folder.read(name), entry.last_write_time()};
            }
        }
        return files;
    };
    const auto before = tracked();

    select("Box");
    click(find("components.MeshRenderer:heading"));
    select("Shelf");
    for (const char* key : {"Left", "F", "H", "L", "E", "Z", "X", "\\", "Ctrl+A"}) {
        press(key);
    }
    const Spot middle = find("scene");
    drag(middle, middle.moved(60, 20), {.modifiers = Qt::AltModifier});
    turn_wheel(middle, -3);
    for (const char* id : {"view.top", "view.orthographic", "view.grid", "assets.show_as_list"}) {
        context().actions().run(id);
    }
    click(*dock("Shelves").tabWidget()->findChild<QWidget*>("tabCloseButton"));
    EXPECT_FALSE(window().windowTitle().contains('*'));
    EXPECT_EQ(workspace().stage().history().done(), 0U);

    press("Ctrl+S");
    EXPECT_TRUE(window().close());
    open(folder.path());
    EXPECT_TRUE(context().visibility().is_hidden(entity("Box")) && !find("shelves").isVisible());
    EXPECT_EQ(tracked(), before);
}

}  // namespace
}  // namespace tenon::testing
