// Building a screen of widgets in the Game view.
#include "assets/image.hpp"
#include "editor/support/editor_test.hpp"
#include "hud/hud.hpp"
#include "support/programs.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

#include <QComboBox>
#include <QTreeView>

namespace tenon::testing {
namespace {

class HudEditing : public EditorTest {
protected:
    void open_screen(std::string_view entities) {
        folder.write(
            "tenon.json",
            R"({"tenon": 1, "name": "Test", "start_scene": {"$asset": "main.scene"}, "packages": [{"id": "tenon.ui"}]})");
        folder.write("main.scene",
                     must(Document::parse(concat(R"({"tenon": 1, "entities": {)", entities, "}}"))).text());
        open(folder.path());
        context().show_panel("game");
        settle();
    }

    /// Returns the point at that many HUD units from the centre of the Game view.
    Spot at(float x, float y) {
        QWidget& view = find("game.view");
        const float scale = hud_scale({view.width(), view.height()});
        return Spot{view}.moved(static_cast<int>(std::lround(x * scale)),
                                static_cast<int>(std::lround(y * scale)));
    }

    std::string children_of(const char* name) {
        std::string names;
        for (const Entity child : entity(name).children()) {
            names += child.name() + ";";
        }
        return names;
    }
};

TEST_F(HudEditing, WidgetsComeFromTheShelfAndAreReorderedByDragging) {
    open_screen(
        R"("1": {"name": "Column", "components": {"HudLayout": {"size": [300, 300], "style": "panel", "gap": 0}}},
        "2": {"name": "A", "parent": "1", "order": "a0", "components": {"HudPushButton": {"size": [100, 100]}}},
        "3": {"name": "B", "parent": "1", "order": "a1", "components": {"HudToggle": {"size": [100, 100]}}})");
    drag(at(0, -100), at(0, 40));
    EXPECT_EQ(children_of("Column"), "B;A;");
    context().show_panel("shelves");
    drag(row(find<QTreeView>("shelves"), "Slider"), at(0, -140));
    EXPECT_EQ(children_of("Column"), "Slider;B;A;");
    screenshot(window(), "widgets");
    press("Ctrl+Z");
    press("Ctrl+Z");
    EXPECT_EQ(children_of("Column"), "A;B;");
}

TEST_F(HudEditing, AnElementSnapsToItsSiblingAndADroppedImageKeepsItsProportions) {
    folder.write("banner.png", must(encode_png(Image{1000, 250})));
    open_screen(
        R"("1": {"name": "Fixed", "components": {"HudImage": {"offset": [203, -200], "size": [100, 50]}}},
        "2": {"name": "Moved", "components": {"HudImage": {"offset": [-300, 200], "size": [100, 50]}}})");
    drag(at(-300, 200), at(198, 200));
    EXPECT_EQ(entity("Moved").read<HudImage>()->offset.x, 203);
    context().show_panel("assets");
    drag(row(find<QAbstractItemView>("asset_list"), "banner.png"), at(-300, 0));
    EXPECT_EQ(entity("banner").read<HudElement>()->size, Vec2(400, 100));
}

TEST_F(HudEditing, ABindingsAttributeIsChosenAmongThoseOfItsTarget) {
    open_screen(R"("1": {"name": "Lamp", "components": {"Light": {}}},
        "2": {"name": "Dimmer", "components": {"HudSlider": {}, "HudBinding": {"target": {"$entity": "1"}}}})");
    select("Dimmer");
    click(find_in<QComboBox>("layout.HudBinding.Choose"));
    type("Light.int");
    press("Return");
    screenshot(window(), "binding");
    press("Ctrl+S");
    EXPECT_THAT(folder.read("main.scene"), ::testing::HasSubstr(R"("name": "Light.intensity")"));
}

TEST_F(HudEditing, TheReadyMadeMenusAreAddedAndPreviewedInEachLanguage) {
    folder.write("de.po", "msgid \"Title\"\nmsgstr \"Eine viel längere Überschrift\"\n");
    open_screen(R"("1": {"components": {"HudLabel": {"text": "Title", "style": "title"}}})");
    const QImage english = screenshot(find("game.view"), "english");
    click(find_in<QComboBox>("game.language"));
    press("Down");
    press("Return");
    EXPECT_NE(screenshot(find("game.view"), "german"), english);
    click(find("game.show_previews"));
    settle();
    screenshot(window(), "previews");
    EXPECT_TRUE(find("game.preview.3").isVisible());

    choose({"Tools", "Add Ready-Made Menus"});
    choose({"Tools", "Add Ready-Made Menus"});
    const std::string options = must(Document::parse(folder.read("menus/options.prefab"))).text();
    EXPECT_THAT(folder.read("menus/pause_menu.prefab"),
                ::testing::HasSubstr(options.substr(options.find("\"id\""), 24)));
    EXPECT_EQ(run_tenon(folder.path(), {"check"}).exit_code, 0);
}

}  // namespace
}  // namespace tenon::testing
