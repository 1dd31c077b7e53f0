// Tests that unsaved work survives a crash, and that edits survive play mode.
#include "editor/support/editor_test.hpp"
#include "support/programs.hpp"

#include <tenon/components/rigid_body.hpp>
#include <tenon/text.hpp>

#include <gmock/gmock.h>

#include <QApplication>
#include <QDialog>
#include <QMenu>
#include <QTreeWidget>
#include <clocale>
#include <csignal>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;
using NothingLost = EditorTest;

TEST_F(NothingLost, TheWorkOfAnEditorThatIsKilledComesBackWithItsHistoryAndCanDoWithoutPlugins) {
    folder.write("tenon.json", R"({"tenon": 1, "start_scene": "main.scene"})");
    folder.write("main.scene", R"({"tenon": 1, "id": "5", "entities": {}})");
    folder.write("plugins/killer.cpp", R"(#include <tenon/tenon.hpp>
#include <csignal>
struct Killer : tenon::EditorMenuPlugin {
    int frames = 0;
    void on_editor_update(float) override {
        if (++frames == 4) { std::raise(SIGKILL); }
        editor().edit("Create", [this] { editor().world().create("Box " + std::to_string(frames)); });
    }
};
TENON_EDITOR_MENU(Killer);)");
    const std::string saved = folder.read("main.scene");
    ASSERT_EQ(
        run_program({.program = built_program("tenon"), .arguments = {"edit", folder.path()}}).exit_code,
        128 + SIGKILL);

    dialogs.expect_dialog([&](QWidget& dialog) {
        click(*dialog.findChild<QWidget*>("plugins_off"));
        screenshot(dialog, "question");
        press("Return");
    });
    open(folder.path());
    EXPECT_THAT(dialogs.text(), HasSubstr("Your unsaved changes to “main” are safe"));
    EXPECT_THAT(rows_of(find_in<QAbstractItemView>("console")),
                ::testing::Contains(HasSubstr("plugins are off")));
    EXPECT_THAT(rows_of(find_in<QAbstractItemView>("hierarchy")),
                ::testing::IsSupersetOf({"Box 1", "Box 2", "Box 3"}));
    EXPECT_FALSE(workspace().code().reloader().enabled());
    press("Ctrl+Z");
    EXPECT_TRUE(entity("Box 2") && !entity("Box 3"));
    EXPECT_EQ(folder.read("main.scene"), saved);

    // This editor closes normally, so the next one does not offer to recover anything.
    std::filesystem::remove_all(folder / "plugins");
    open(folder.path());
    EXPECT_FALSE(entity("Box 1"));
}

TEST_F(NothingLost, WhatWasTunedDuringPlayIsOfferedAfterStop) {
    open_scene(R"({"1": {"name": "Ball", "components": {"RigidBody": {}, "Collider": {}}},
                   "2": {"name": "Rock", "position": [5, 0, 0], "components": {"RigidBody": {}, "Collider": {}}}})");
    select("Ball");
    press("Ctrl+P");
    enter(find("components.RigidBody.mass"), "7");
    ASSERT_TRUE(eventually([&] { return entity("Ball").transform().position().y < -0.1; }));
    choose({"Play", "Stop"});
    EXPECT_EQ(entity("Ball").read<RigidBody>()->mass, 1);

    dialogs.expect_dialog([&](QWidget& dialog) {
        EXPECT_THAT(rows_of(find<QTreeWidget>("play_changes")),
                    ::testing::ElementsAre("Edits", "Ball: RigidBody.mass 1 → 7", "Final Transforms",
                                           ::testing::StartsWith("Ball: position [0, 0, 0] → [0, -"),
                                           ::testing::StartsWith("Rock: position [5, 0, 0] → [5, -")));
        screenshot(*dialog.parentWidget(), "review");
        static_cast<QDialog&>(dialog).accept();
    });
    click(find("play_banner.review"));
    EXPECT_EQ(entity("Ball").read<RigidBody>()->mass, 7);
    EXPECT_EQ(entity("Ball").transform().position().y, 0);
    EXPECT_EQ(entity("Rock").transform().position().y, 0);
    EXPECT_EQ(workspace().stage().history().done(), 1);
    EXPECT_FALSE(find("play_banner").isVisible());
}

TEST_F(NothingLost, EditsMadeDuringPlayCanBeKeptFromAPrefabView) {
    open_scene(R"({"1": {"name": "Box"}})");
    press("Ctrl+P");
    select("Box");
    enter(find("position.0"), "4");
    choose({"Play", "Stop"});
    must(workspace().documents().open_prefab(
        folder.write("a.prefab", R"({"tenon": 1, "entities": {"root": {}}})")));
    dialogs.expect_dialog([](QWidget& dialog) { static_cast<QDialog&>(dialog).accept(); });
    click(find("play_banner.review"));
    EXPECT_EQ(entity("Box").transform().position().x, 4);
}

TEST_F(NothingLost, QuittingAsksAboutEditsMadeDuringPlay) {
    open_scene(R"({"1": {"name": "Box"}})");
    press("Ctrl+P");
    select("Box");
    enter(find("position.0"), "4");
    dialogs.press_button("Cancel");
    EXPECT_FALSE(window().close());
    EXPECT_THAT(dialogs.text(), HasSubstr("during play"));
    EXPECT_TRUE(find("play_banner").isVisible());
}

TEST_F(NothingLost, AMoveThatCannotKeepAShapeAsksFirst) {
    open_scene(
        R"({"1": {"name": "Wide", "scale": [3, 1, 1]}, "2": {"name": "Tilted", "rotation": [0, 0, 45]}, "3": {"name": "Upright"}})");
    auto& hierarchy = find_in<QAbstractItemView>("hierarchy");
    drag(row(hierarchy, "Upright"), row(hierarchy, "Wide"));
    EXPECT_EQ(entity("Upright").parent(), entity("Wide"));
    for (const bool agrees : {false, true}) {
        dialogs.press_button(agrees ? "Move Anyway" : "Cancel");
        drag(row(hierarchy, "Tilted"), row(hierarchy, "Wide"));
        settle();
        EXPECT_EQ(entity("Tilted").parent() == entity("Wide"), agrees);
    }
    EXPECT_THAT(dialogs.text(), HasSubstr("changes its shape"));
}

TEST_F(NothingLost, AMenuThatHasTheKeyboardGetsNoStrayItems) {
    open_scene(R"({"1": {"name": "Box"}})");
    select("Box");
    QMenu menu{&window()};
    menu.addAction("Only");
    dialogs.expect_menu([&](QWidget& /*shown*/) {
        press("Down");
        EXPECT_EQ(QApplication::focusWidget(), &menu);
        EXPECT_EQ(menu.actions().size(), 1);
        menu.close();
    });
    menu.exec(window().mapToGlobal(QPoint{300, 300}));
}

TEST_F(NothingLost, ScriptsRunInTheLocaleOfTheGameAndNotOfTheDesktop) {
    for (const int category : {LC_NUMERIC, LC_COLLATE}) {
        EXPECT_STREQ(std::setlocale(category, nullptr), "C");  // NOLINT(concurrency-mt-unsafe): it only reads
    }
}

TEST_F(NothingLost, TheEditorFindsTheSystemsCursorThemes) {
    EXPECT_TRUE(qEnvironmentVariableIsSet("XCURSOR_PATH"));
}

}  // namespace
}  // namespace tenon::testing
