// The HUD, Lua, replays and the game's settings, in the real window.
#include "assets/image.hpp"
#include "editor/support/editor_test.hpp"
#include "hud/layout.hpp"

#include <gmock/gmock.h>

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScreen>

namespace tenon::testing {
namespace {

class GameplayInEditor : public EditorTest {
protected:
    void open_with_script(std::string_view script, std::string_view components) {
        write_script(script);
        folder.write(
            "tenon.json",
            R"({"tenon": 1, "packages": [{"id": "tenon.lua"}], "start_scene": {"$asset": "main.scene"},
                                       "settings": {"input": {"actions": {"jump": ["key.space"]}}}})");
        folder.write("main.scene",
                     std::string{R"({"tenon": 1, "entities": {"1": {"name": "Box", "components": {)"} +
                         std::string{components} + "}}}}");
        open(folder.path());
    }

    void write_script(std::string_view script) {
        folder.write(
            "box.lua",
            std::string{R"(local Box = tenon.component { name = "Box", attributes = { { "step", 1 } } } )"} +
                std::string{script});
    }
};

TEST_F(GameplayInEditor, AScriptsTypeIsEditedSwitchedOffAndReloaded) {
    open_with_script("", R"("Box": {})");
    select("Box");
    enter(find("components.Box.step"), "3");
    click({find("components.Box.enabled"), {8, 11}});
    screenshot(window(), "script_component");
    press("Ctrl+S");
    EXPECT_THAT(folder.read("main.scene"), ::testing::AllOf(::testing::HasSubstr("\"enabled\": false"),
                                                            ::testing::HasSubstr("\"step\": 3")));
    press("Ctrl+Z");
    EXPECT_TRUE(find<QCheckBox>("components.Box.enabled").isChecked());

    folder.write(
        "box.lua",
        R"(tenon.component { name = "Box", attributes = { { "stride", 1, formerly = { "step" } } } })");
    ASSERT_TRUE(
        eventually([&] { return workspace().schema().find("Box")->value->attribute("stride") != nullptr; }));
    EXPECT_EQ(workspace().fields_of(entity("Box"))["components"]["Box"]["stride"].as_int64(), 3);
}

TEST_F(GameplayInEditor, TheCodeMenuStartsALuaComponent) {
    open_with_script("", "");
    dialogs.expect_dialog([&](QWidget& /*dialog*/) {
        click({find("open_source"), {8, 8}});
        enter(find("class_name"), "TrapDoor");
    });
    choose({"Code", "New Lua Component…"});
    ASSERT_TRUE(eventually([&] { return workspace().schema().find("TrapDoor") != nullptr; }));
    EXPECT_EQ(workspace().schema().find("TrapDoor")->source_file, "scripts/trap_door.lua");
}

TEST_F(GameplayInEditor, ReplayToHereRunsTheSameInputUnderNewCode) {
    const auto script = [](const char* axis) {
        return std::string{"function Box:on_update() if tenon.input.pressed('jump') then "
                           "self.entity:translate(vec3():with { "} +
               axis + " = 1 }) end end";
    };
    open_with_script(script("x"), R"("Box": {})");
    press("Ctrl+P");
    for (const float jumps : {1.0F, 2.0F}) {
        key_down("space");
        key_up("space");
        ASSERT_TRUE(eventually([&] { return entity("Box").transform().position().x == jumps; }));
    }
    click(find("play.pause"));
    const std::uint64_t frame = workspace().world().frame();
    const auto before = workspace().code().reloader().registry();
    write_script(script("y"));
    ASSERT_TRUE(eventually([&] { return workspace().code().reloader().registry() != before; }));
    choose({"Play", "Replay to Here"});
    EXPECT_EQ(workspace().play_mode().state(), PlayState::paused);
    EXPECT_EQ(workspace().world().frame(), frame);
    EXPECT_EQ(entity("Box").transform().position(), Vec3(0, 2, 0));
}

TEST_F(GameplayInEditor, TheGameLocksTheCursorUntilEscapeAndQuitsToEditMode) {
    open_with_script(R"(function Box:on_update()
        tenon.input.set_cursor_locked(true)
        if tenon.input.pressed("jump") then tenon.world.quit() end end)",
                     R"("Box": {})");
    press("Ctrl+P");
    ASSERT_TRUE(eventually([&] { return QWidget::mouseGrabber() == &find("game.view"); }));
    key_down("Escape");
    key_up("Escape");
    ASSERT_TRUE(eventually([&] { return QWidget::mouseGrabber() == nullptr; }));
    key_down("space");
    key_up("space");
    EXPECT_TRUE(eventually([&] { return workspace().play_mode().state() == PlayState::editing; }));
}

TEST_F(GameplayInEditor, HudElementsArePreviewedAndDraggedInTheGameView) {
    open_scene(
        R"({"1": {"name": "Panel", "components": {"HudImage": {"color": [1, 0, 0, 1], "size": [300, 200]}}}})");
    context().show_panel("game");
    settle();
    QWidget& view = find("game.view");
    const QImage before = screenshot(view, "hud_preview");
    EXPECT_EQ(before.pixelColor(before.rect().center()), QColor(255, 0, 0));

    const float scale = hud_scale({view.width(), view.height()});
    const auto pixels = [&](float units) { return static_cast<int>(std::lround(units * scale)); };
    drag(view, Spot{view}.moved(pixels(100), 0));
    EXPECT_EQ(context().selection().primary(), entity("Panel"));
    EXPECT_NEAR(entity("Panel").read<HudImage>()->offset.x, 100, 2);
    drag(Spot{view}.moved(pixels(250), pixels(100)), Spot{view}.moved(pixels(290), pixels(100)));
    EXPECT_NEAR(entity("Panel").read<HudImage>()->size.x, 340, 3);
    screenshot(window(), "hud_editing");
    press("Ctrl+Z");
    press("Ctrl+Z");
    EXPECT_FALSE(workspace().stages().open_documents().front()->modified());
}

TEST_F(GameplayInEditor, LookingAtAnyBuiltInTypeChangesNothing) {
    std::string components = R"("HudText": {"text": "one\ntwo"})";
    const Registry built_in;
    for (const auto& [name, type] : built_in.schema().types()) {
        components += name == "HudText" || type.is_kind ? "" : ", \"" + name + "\": {}";
    }
    open_with_script("", components);
    select("Box");
    EXPECT_EQ(find<QPlainTextEdit>("components.HudText.text").toPlainText(), "one\ntwo");
    press("Ctrl+S");
    EXPECT_EQ(workspace().stage().history().done(), 0U);
}

TEST_F(GameplayInEditor, ActionsAreNamedAndBoundInTheProjectsSettings) {
    open_with_script("", "");
    dialogs.expect_dialog([&](QWidget& settings) {
        dialogs.expect_dialog([&](QWidget& dialog) {
            click(find("add"));
            type("fire");
            enter(find("controls.1"), "mouse.lft");
            EXPECT_TRUE(dialog.isVisible());
            screenshot(dialog, "input_settings");
            enter(find("controls.1"), "mouse.left gamepad.west");
        });
        click(find("input"));
        screenshot(settings, "project_settings_game");
        enter(find("project_name"), "Named");
    });
    choose({"Edit", "Project Settings…"});
    press("Ctrl+P");
    EXPECT_THAT(workspace().world().input().bindings("fire"),
                ::testing::ElementsAre("mouse.left", "gamepad.west"));
    EXPECT_THAT(workspace().world().input().bindings("jump"), ::testing::ElementsAre("key.space"));
}

TEST_F(GameplayInEditor, ExportGameSavesAndWritesTheFolder) {
    open_with_script("", R"("Box": {})");
    select("Box");
    enter(find("components.Box.step"), "7");
    dialogs.expect_dialog([&](QWidget& dialog) {
        find<QLineEdit>("export_folder").setText("out put");
        enter(find("export_archive"), "game.rar");
        EXPECT_TRUE(dialog.isVisible());
        enter(find("export_archive"), "out put/game.zip");
    });
    dialogs.press_button("Done");
    choose({"File", "Export Game…"});
    EXPECT_THAT(log.text(), ::testing::HasSubstr("Exported 2 assets"));
    EXPECT_THAT(folder.read("out put/game/main.scene"), ::testing::HasSubstr("\"step\": 7"));
    EXPECT_TRUE(folder.read("out put/game.zip").starts_with("PK"));
}

TEST_F(GameplayInEditor, TheVersionAndTheIconAreProjectSettings) {
    must(write_png(Image{8, 8}, folder / "logo.png"));
    open_with_script("", R"("Box": {})");
    dialogs.expect_dialog([&](QWidget& dialog) {
        find<QComboBox>("game_icon").setCurrentText("logo.png");
        enter(find("game_version"), "1/2");
        EXPECT_TRUE(dialog.isVisible());
        EXPECT_LE(dialog.height(), dialog.screen()->availableGeometry().height());
        screenshot(dialog, "version");
        enter(find("game_version"), "1.2");
    });
    choose({"Edit", "Project Settings…"});
    EXPECT_EQ(workspace().project().settings()["export"]["version"].text(), "1.2");
    EXPECT_EQ(workspace().project().settings()["export"]["icon"]["$asset"].text(), "logo.png");
    press("Ctrl+Z");
    EXPECT_FALSE(workspace().project().settings()["export"]);
}

}  // namespace
}  // namespace tenon::testing
