#include "authoring/plugins/live_project.hpp"
#include "authoring/plugins/plugin_menus.hpp"

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view diary_menu = R"(#include <tenon/tenon.hpp>
#include <stdexcept>
using tenon::MenuRoot;
struct Diary : tenon::EditorMenuPlugin {
    bool kept = false, fleeting = false;
    void say(const std::string& what) { editor().log_info(what); }
    void add_items(tenon::MenuBuilder& menu) override {
        menu.toggle(MenuRoot::view, "Kept", kept);
        menu.toggle(MenuRoot::debug, "Deep/Down/Fleeting", fleeting).remembered(false);
        menu.toggle(MenuRoot::view, "Kept/Below", kept);
        menu.command(MenuRoot::file, "Half", [this] {
            editor().world().find("A").set_name("Changed");
            editor().world().create("Extra");
            throw std::runtime_error{"half way"};
        });
    }
    void on_load() override { say("load " + std::to_string(kept) + std::to_string(fleeting)); }
    void on_unload() override { say("unload"); }
    void on_scene_reset() override { say("reset"); }
    void on_play_mode_changed(bool playing) override { say(playing ? "play" : "stop"); }
    void on_editor_update(float) override { say("update"); }
    void on_menu_will_open(MenuRoot root) override { say(root == MenuRoot::debug ? "open" : "other"); }
    void on_menu_did_change(MenuRoot, std::string_view path) override {
        say(std::string{path});
        editor().world().find("A").transform().translate({1, 0, 0});
    }
};
TENON_EDITOR_MENU(Diary);
)";

struct Menus : ::testing::Test, LiveProject {
    Menus() { start(diary_menu, R"("1": {"name": "A"})"); }

    std::string diary() {
        std::vector<std::string> entries;
        for (const Diagnostic& entry : std::exchange(log.diagnostics, {})) {
            if (entry.message.starts_with("Diary: ")) {
                entries.push_back(entry.message.substr(7));
            }
        }
        return join_text(entries, ", ");
    }
};

TEST_F(Menus, HearOfAllThatHappensAndKeepWhatIsToBeRemembered) {
    PluginMenus menus{*workspace};
    EXPECT_THAT(
        log.text(),
        HasSubstr("code.cpp:28: error: Diary cannot add 'View/Kept/Below', as Diary has 'View/Kept'"));
    EXPECT_EQ(diary(), "load 00");

    menus.will_open(MenuRoot::debug);
    menus.activate(*menus.find("View/Kept"));
    menus.activate(*menus.find("Debug/Deep/Down/Fleeting"));
    EXPECT_FALSE(scene().modified());
    ASSERT_TRUE(menus.wants_frames());
    menus.update(0.1F);
    workspace->play_mode().play();
    workspace->play_mode().pause();
    workspace->play_mode().stop();
    workspace->documents().new_scene(OpenMode::beside);
    EXPECT_EQ(diary(), "open, Kept, Deep/Down/Fleeting, update, play, stop, reset");

    save("plugins/code.cpp", concat(diary_menu, "int more = 1;"));
    EXPECT_EQ(diary(), "unload, load 10");
}

TEST_F(Menus, ACommandThatFailsLeavesNothingOfItsWork) {
    PluginMenus menus{*workspace};
    const std::string before = text();
    menus.activate(*menus.find("File/Half"));
    EXPECT_THAT(said(), HasSubstr("Diary threw in the command 'Half' and is disabled: half way"));
    EXPECT_EQ(text(), before);
    EXPECT_EQ(steps(), 0);
    EXPECT_TRUE((*this)["A"]);
    EXPECT_FALSE((*this)["Extra"]);
    EXPECT_FALSE(PluginMenus::is_enabled(*menus.find("View/Kept")));
}

}  // namespace
}  // namespace tenon::testing
