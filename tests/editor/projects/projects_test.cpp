#include "editor/projects/recent_projects.hpp"
#include "editor/projects/start_window.hpp"
#include "editor/support/editor_test.hpp"
#include "project/project.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

using Projects = EditorTest;

TEST_F(Projects, TheStartWindowMakesANewOne) {
    folder.write("Taken/notes.txt", "");
    dialogs.expect_dialog([this](QWidget& start) {
        screenshot(start, "empty");
        click(*start.findChild<QAbstractButton*>());
    });
    dialogs.expect_dialog([this](QWidget& dialog) {
        find<QLineEdit>("project_location").setText(QString::fromStdString(folder.path()));
        enter(find("project_name"), "Taken");
        EXPECT_TRUE(find<QLabel>("problem").text().contains("not empty"));
        click(find("project_name"));
        press("Tab");
        press("Tab");
        type("Third");
        screenshot(dialog, "new");
        enter(find("project_name"), "Café 2");
    });
    EXPECT_EQ(editor::run_start_window(), folder / "Café 2");
    EXPECT_EQ(must(Project::find(folder / "Café 2")).name(), "Café 2");
    EXPECT_TRUE(fs::exists(folder / "Café 2/models/mannequin.glb"));
}

TEST_F(Projects, TheStartWindowListsRecentOnesAndExplainsOneThatIsGone) {
    editor::remember_project(
        folder.write("a/tenon.json", R"({"tenon": 1, "name": "<b>A</b>"})").parent_path());
    editor::remember_project(folder / "gone");
    dialogs.expect_dialog([this](QWidget& start) {
        auto& list = find<QAbstractItemView>("recent_projects");
        screenshot(start, "recent");
        click(row(list, "gone (cannot be opened)"));
        press("Del");
        EXPECT_THAT(rows_of(list), ElementsAre("<b>A</b>"));
        press("Return");
    });
    dialogs.press_button("OK");
    EXPECT_EQ(editor::run_start_window(), folder / "a");
    EXPECT_THAT(dialogs.text(), HasSubstr("no such file or folder"));
}

TEST_F(Projects, SwitchingAsksAboutUnsavedChangesFirst) {
    const Scratch other;
    other.write("tenon.json", R"({"tenon": 1})");
    open_scene(R"({"1": {"name": "Box"}})");
    select("Box");
    enter(find("name"), "Mine");
    std::optional<fs::path> next;
    const Connection closing =
        window().closed.connect([&](const std::optional<fs::path>& path) { next = path; });

    dialogs.choose_file(other.path());
    dialogs.press_button("Cancel");
    choose({"File", "Open Project…"});
    EXPECT_TRUE(window().isVisible() && !next);

    const fs::path scene = other.write("theirs.scene", R"({"tenon": 1})");
    dialogs.choose_file(scene);
    dialogs.press_button("Open That Project");
    dialogs.press_button("Save");
    press("Ctrl+O");
    EXPECT_EQ(next, scene);
    EXPECT_THAT(folder.read("main.scene"), HasSubstr("Mine"));
}

}  // namespace
}  // namespace tenon::testing
