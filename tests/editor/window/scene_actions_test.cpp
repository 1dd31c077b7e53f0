#include "editor/support/editor_test.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view other_scene = R"({"tenon": 1, "entities": {"7": {"name": "Theirs"}}})";

class SceneActions : public EditorTest {
protected:
    void open_and_modify(std::string_view entities = R"({"1": {"name": "Box"}})") {
        open_scene(entities);
        select("Box");
        enter(find("name"), "Mine");
    }

    bool saved() { return folder.read("main.scene").contains("Mine"); }
};

TEST_F(SceneActions, ClosingAnUnmodifiedSceneAsksNothing) {
    open_scene("{}");
    choose({"File", "Quit"});
    EXPECT_FALSE(window().isVisible());
}

TEST_F(SceneActions, ClosingCanBeCancelledOrSaveFirst) {
    open_and_modify();
    dialogs.expect_dialog([this](QWidget& dialog) {
        screenshot(dialog, "question");
        dialog.close();
    });
    press("Ctrl+Q");
    EXPECT_TRUE(window().isVisible());
    EXPECT_FALSE(saved());

    dialogs.press_button("Save");
    press("Ctrl+Q");
    EXPECT_FALSE(window().isVisible());
    EXPECT_TRUE(saved());
}

TEST_F(SceneActions, ClosingCanDiscardEvenWhatIsHalfTyped) {
    open_scene(R"({"1": {"name": "Box"}})");
    select("Box");
    click(find("name"));
    type("Mine");
    dialogs.press_button("Don't Save");
    EXPECT_TRUE(window().close());
    EXPECT_FALSE(saved());
}

TEST_F(SceneActions, AFileThatChangedOnDiskIsReplacedOnlyWithConsent) {
    open_and_modify();
    workspace().play_mode().play();  // Outside play mode, the changed file would be merged in.
    folder.write("main.scene", other_scene);
    dialogs.press_button("Cancel");
    press("Ctrl+S");
    EXPECT_EQ(folder.read("main.scene"), other_scene);

    dialogs.press_button("Replace");
    press("Ctrl+S");
    EXPECT_TRUE(saved());
}

TEST_F(SceneActions, SavingKeepsComments) {
    open_and_modify(R"({"1": {"name": "Box"} /* keep me */})");
    press("Ctrl+S");
    EXPECT_TRUE(saved());
    EXPECT_THAT(folder.read("main.scene"), HasSubstr("/* keep me */"));
}

TEST_F(SceneActions, AFailedSaveSaysWhyAndKeepsTheWindowOpen) {
    open_and_modify();
    folder.write("main.scene", "<<<<<<< HEAD\n");
    dialogs.press_button("Save");
    dialogs.press_button("Replace");
    dialogs.press_button("OK");
    press("Ctrl+Q");
    EXPECT_THAT(dialogs.text(), HasSubstr("was not saved"));
    EXPECT_TRUE(window().isVisible());
    EXPECT_EQ(folder.read("main.scene"), "<<<<<<< HEAD\n");
}

TEST_F(SceneActions, ANewSceneAsksForAFileWhenFirstSaved) {
    open_scene("{}");
    press("Ctrl+N");
    EXPECT_TRUE(window().windowTitle().startsWith("Untitled"));
    dialogs.choose_file(folder / "première");
    press("Ctrl+S");
    EXPECT_THAT(folder.read("première.scene"), HasSubstr("Camera"));
    EXPECT_TRUE(window().windowTitle().startsWith("première "));
}

TEST_F(SceneActions, OpeningABrokenSceneKeepsWhatWasOpen) {
    open_scene(R"({"1": {"name": "Box"}})");
    dialogs.choose_file(folder.write("broken.scene", "{\n\"tenon\": 1,\n oops"));
    dialogs.press_button("OK");
    press("Ctrl+O");
    EXPECT_THAT(dialogs.text(), HasSubstr("broken.scene, line 3"));
    EXPECT_TRUE(entity("Box"));

    dialogs.choose_file(folder.write("other.scene", other_scene));
    press("Ctrl+O");
    EXPECT_TRUE(entity("Theirs"));
    EXPECT_FALSE(entity("Box"));
}

TEST_F(SceneActions, ABrokenStartSceneIsReportedAndLeftAlone) {
    open_scene("{ oops }");
    EXPECT_THAT(rows_of(find_in<QAbstractItemView>("console")),
                ::testing::Contains(HasSubstr("main.scene:1")));
    EXPECT_TRUE(window().windowTitle().startsWith("Untitled"));
    EXPECT_THAT(folder.read("main.scene"), HasSubstr("oops"));
}

TEST_F(SceneActions, AnUnmodifiedSceneFollowsItsFile) {
    open_scene(R"({"1": {"name": "Box"}})");
    folder.write("main.scene", other_scene);
    ASSERT_TRUE(eventually([this] { return bool{entity("Theirs")}; }));
    select("Theirs");
    EXPECT_EQ(workspace().selection().primary(), entity("Theirs"));
}

TEST_F(SceneActions, WithNothingSelectedTheyActOnTheActiveScene) {
    open_and_modify();
    ASSERT_TRUE(
        workspace().documents().open_scene(folder.write("other.scene", other_scene), OpenMode::beside));
    select("Theirs");
    enter(find("name"), "Ours");
    double_click(row(find_in<QAbstractItemView>("hierarchy"), "other*"));
    workspace().selection().clear();
    settle();

    choose({"File", "Revert “other”"});
    EXPECT_TRUE(entity("Theirs") && entity("Mine"));
    dialogs.choose_file(folder / "third.scene");
    press("Ctrl+Shift+S");
    EXPECT_THAT(folder.read("third.scene"), HasSubstr("Theirs"));
    press("Ctrl+W");
    EXPECT_TRUE(!entity("Theirs") && entity("Mine"));
}

}  // namespace
}  // namespace tenon::testing
