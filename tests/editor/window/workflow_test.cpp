// Tests everyday workflows: multiple scenes, files that change on disk, settings, the history and the
// palette.
#include "editor/context/progress_card.hpp"
#include "editor/support/editor_test.hpp"
#include "support/waiting.hpp"

#include <gmock/gmock.h>

#include <QComboBox>

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr std::string_view theirs = R"({"tenon": 1, "id": "7e", "entities": {"7": {"name": "Theirs"}}})";

class Workflow : public EditorTest {
protected:
    void SetUp() override {
        open_scene(R"({"1": {"name": "Box", "components": {"Collider": {}, "RigidBody": {}}}})");
    }

    void rename(std::string_view from, const QString& to) {
        workspace().selection().set(entity(from));
        enter(find("name"), to);
    }
};

TEST_F(Workflow, ScenesOpenBesideSaveRevertCloseAndComeBackAsRecent) {
    dialogs.choose_file(folder.write("<b>%2 & é.scene", theirs));
    press("Ctrl+Shift+O");
    rename("Box", "Crate");
    rename("Theirs", "Ours");
    EXPECT_TRUE(window().windowTitle().startsWith("main*, <b>%2 & é* "));
    dialogs.expect_menu([this](QWidget& menu) {
        screenshot(window(), "menu");
        menu.close();
    });
    click({*window().menuWidget(), {20, 12}});
    choose({"File", "Save “<b>%2  é”"});
    EXPECT_TRUE(window().windowTitle().startsWith("main*, <b>%2 & é "));
    press("Ctrl+W");
    EXPECT_FALSE(entity("Ours"));

    choose({"File", "Revert Scene"});
    EXPECT_TRUE(entity("Box"));
    press("Ctrl+Z");
    press("Ctrl+S");
    EXPECT_THAT(folder.read("main.scene"), HasSubstr("Crate"));
    ASSERT_TRUE(eventually([this] { return context().actions().get("file.recent_scene.1")->isEnabled(); }));
    EXPECT_FALSE(context().actions().get("file.recent_scene.2")->isVisible());
    choose({"File", "Open Recent Scene", "<b>%2  é.scene"});
    EXPECT_TRUE(entity("Ours") && !entity("Crate"));
}

TEST_F(Workflow, ABannerTellsOfAFileThatCannotBeLoadedWhichIsMergedOnceItCan) {
    const auto banner_shows = [this] { return find("disk_banner").isVisible(); };
    rename("Box", "Mine");
    EXPECT_FALSE(banner_shows());
    folder.write("main.scene", R"({"tenon": 1, )");
    ASSERT_TRUE(eventually(banner_shows));
    screenshot(window(), "banner");
    EXPECT_GE(find("disk_banner.text").width(), find("disk_banner.text").sizeHint().width());
    click(find("disk_banner.keep"));
    EXPECT_FALSE(banner_shows());
    dialogs.press_button("Cancel");
    press("Ctrl+S");

    const std::string pulled =
        R"({"tenon": 1, "id": "5ce9e", "entities": {"1": {"name": "Box"}, "2": {"name": "Theirs"}}})";
    folder.write("main.scene", pulled);
    ASSERT_TRUE(eventually([this] { return bool{entity("Theirs")}; }));
    EXPECT_TRUE(entity("Mine") && !banner_shows());
    press("Ctrl+Z");
    EXPECT_TRUE(entity("Box") && entity("Theirs"));
    EXPECT_EQ(folder.read("main.scene"), pulled);
}

TEST_F(Workflow, ProjectSettingsRefuseABadValueAndReachPlay) {
    const std::string before = folder.read("tenon.json");
    dialogs.press_button("Save");
    choose({"Edit", "Project Settings…"});
    EXPECT_EQ(folder.read("tenon.json"), before);

    folder.write("other.scene", theirs);
    workspace().poll_files();
    dialogs.expect_dialog([&](QWidget& dialog) {
        find<QComboBox>("start_scene").setCurrentText("other.scene");
        enter(find("max_bodies"), "many");
        EXPECT_TRUE(find<QLabel>("problem").text().contains("whole number"));
        enter(find("project_name"), "<b>x</b>");
        enter(find("gravity.y"), "2,5");
        screenshot(dialog, "settings");
        EXPECT_EQ(folder.read("tenon.json"), before);
        enter(find("max_bodies"), "500");
    });
    choose({"Edit", "Project Settings…"});
    EXPECT_EQ(must(Project::find(folder.path())).start_scene().path, "other.scene");
    EXPECT_THAT(folder.read("tenon.json"), Not(HasSubstr("max_contacts")));
    EXPECT_TRUE(window().windowTitle().contains("<b>x</b>"));
    press("Ctrl+P");
    EXPECT_TRUE(eventually([this] { return entity("Box").transform().position().y > 0.01F; }));
    press("Ctrl+P");

    dialogs.expect_dialog([&](QWidget& /*dialog*/) {
        click({find("tenon.jolt"), {8, 8}});
        press("Return");
    });
    choose({"Edit", "Project Settings…"});
    EXPECT_THAT(folder.read("tenon.json"), Not(HasSubstr("jolt")));
}

TEST_F(Workflow, ProjectSettingsAreOneUndoStepThatSparesLaterChangesToTheFile) {
    const Value before = workspace().project().content();
    dialogs.expect_dialog([&](QWidget& /*dialog*/) { enter(find("gravity.y"), "2"); });
    choose({"Edit", "Project Settings…"});
    ASSERT_EQ(workspace().stage().history().done(), 1U);
    must(must(Project::find(folder.path())).save_name("By hand"));

    choose({"Edit", "Undo Change Project Settings"});
    EXPECT_EQ(workspace().project().content(),
              with_member(with_member(before, "name", Value::string("By hand"), Shape::file), "store_name",
                          before["name"], Shape::file));
    EXPECT_THAT(folder.read("tenon.json"), Not(HasSubstr("gravity")));
    press("Ctrl+Y");
    EXPECT_THAT(folder.read("tenon.json"), HasSubstr("[0, 2, 0]"));
    EXPECT_EQ(workspace().project().name(), "By hand");
}

TEST_F(Workflow, PlaySavesOnlyIfThatIsPreferred) {
    rename("Box", "Mine");
    press("Ctrl+P");
    press("Ctrl+P");
    EXPECT_THAT(folder.read("main.scene"), Not(HasSubstr("Mine")));
    dialogs.expect_dialog([this](QWidget& dialog) {
        click({find("save_on_play"), {8, 8}});
        screenshot(dialog, "preferences");
        press("Return");
    });
    choose({"Edit", "Preferences…"});
    press("Ctrl+P");
    EXPECT_THAT(folder.read("main.scene"), HasSubstr("Mine"));
}

TEST_F(Workflow, HistoryRowsJumpAndThePaletteRunsActions) {
    rename("Box", "Crate");
    enter(find("position.0"), "4");
    press("Ctrl+U");
    auto& history = find<QAbstractItemView>("history");
    EXPECT_THAT(rows_of(history), ElementsAre("As Opened", ::testing::_, "Set Position"));
    EXPECT_EQ(history.model()->index(2, 1).data().toString().toStdString(),
              "Crate: position [0, 0, 0] → [4, 0, 0]");
    screenshot(window(), "history");
    click(row(history, "As Opened"));
    EXPECT_TRUE(entity("Box"));
    click(row(history, "Set Position"));
    EXPECT_EQ(entity("Crate").transform().position().x, 4);
    press("Up");
    EXPECT_EQ(entity("Crate").transform().position().x, 0);

    press("Ctrl+K");
    screenshot(window(), "palette");
    type("rdo");
    press("Return");
    EXPECT_EQ(entity("Crate").transform().position().x, 4);
    EXPECT_FALSE(find("command_palette").isVisible());
    press("Ctrl+K");
    type("no such thing");
    press("Return");
    press("Escape");
    EXPECT_FALSE(find("command_palette").isVisible());
}

TEST_F(Workflow, DuringLongWorkTheWindowLivesButTheWorkspaceWaits) {
    std::atomic<bool> card_seen = false;
    QTimer watch;
    watch.callOnTimeout([&] { card_seen = find("progress_card").isVisible(); });
    watch.start(10);
    folder.write("main.scene", theirs);
    workspace().long_work().run("Saving main.scene",
                                [&] { EXPECT_TRUE(wait_until([&] { return card_seen.load(); })); });
    watch.stop();
    EXPECT_TRUE(entity("Box"));
    EXPECT_TRUE(eventually([this] { return entity("Theirs") && !find("progress_card").isVisible(); }));
}

TEST_F(Workflow, WhileManyEntitiesAreMadeOrEndedTheCardShowsAndNothingReadsTheWorkspace) {
    // With no delay, the progress card appears however fast the machine is.
    find<editor::ProgressCard>("progress_card").set_timing({.delay = {}, .repaint_interval = {}});
    std::set<QString> cards;
    int refreshes_meanwhile = 0;
    const Connection pulsing = workspace().long_work().pulse.connect([&] {
        if (const QWidget& card = find("progress_card"); card.isVisible()) {
            cards.insert(card.findChild<QLabel*>()->text());
            EXPECT_FALSE(window().updatesEnabled());
        }
    });
    const Connection watching =
        context().refresh.connect([&] { refreshes_meanwhile += workspace().long_work().running() ? 1 : 0; });
    press("Ctrl+P");
    press("Ctrl+P");
    EXPECT_TRUE(cards.empty());

    std::string entities = R"({"1": {"name": "Top"})";
    for (int id = 2; id <= 13'000; ++id) {
        entities += ", \"" + std::to_string(id) + R"(": {"parent": "1"})";
    }
    folder.write("large.scene", R"({"tenon": 1, "entities": )" + entities + "}}");
    must(workspace().documents().open_scene(folder.path() / "large.scene"));
    press("Ctrl+P");
    EXPECT_EQ(entity("Top").children().size(), 12'999U);
    press("Ctrl+P");
    EXPECT_THAT(cards, ElementsAre("Opening large.scene…", "Starting the game…", "Stopping the game…"));
    EXPECT_EQ(refreshes_meanwhile, 0);
    EXPECT_TRUE(window().updatesEnabled());
    EXPECT_TRUE(eventually([this] { return !find("progress_card").isVisible(); }));
}

TEST_F(Workflow, AfterEnterInAFieldKeysAreShortcutsAgainAndTabGoesOn) {
    select("Box");
    enter(find("position.0"), "4");
    press("Tab");
    type("5");
    press("Return");
    press("Return");
    type("6");
    press("Return");
    EXPECT_EQ(entity("Box").transform().position(), Vec3(4, 6, 0));

    press("E");
    press("Del");
    press("Ctrl+D");
    EXPECT_TRUE(context().actions().get("tool.rotate")->isChecked());
    EXPECT_TRUE(entity("Box") && entity("Box (1)"));
    EXPECT_EQ(log.errors(), 0);
}

}  // namespace
}  // namespace tenon::testing
