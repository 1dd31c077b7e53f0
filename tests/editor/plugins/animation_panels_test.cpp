// The Animation Graph and Keyframes panels of tenon.characters, by mouse and keyboard.
#include "authoring/plugins/canvas_panel.hpp"
#include "document/json/json.hpp"
#include "editor/support/editor_test.hpp"
#include "support/models/rigged_files.hpp"

#include <tenon/tenon.hpp>
#include <tenon/text.hpp>

#include <gmock/gmock.h>

#include <QComboBox>
#include <QLineEdit>

namespace tenon::testing {
namespace {

using ::testing::Contains;
using ::testing::Not;

class AnimationPanels : public EditorTest {
protected:
    void open_panel(const char* type, std::string_view entities) {
        write_gltf_strip(folder, "strip");
        folder.write("tenon.json", R"({"tenon": 1, "name": "Test", "start_scene": {"$asset": "main.scene"},
            "packages": [{"id": "tenon.characters"}, {"id": "tenon.jolt"}]})");
        folder.write("main.scene",
                     must(Document::parse(concat(R"({"tenon": 1, "entities": {)", entities, "}}"))).text());
        open(folder.path());
        panel = type;
        context().actions().run(concat("plugin.panel.", type));
        settle();
    }

    QWidget& canvas() { return find(QString{"canvas."} + panel); }
    QWidget& field(const char* label) { return find(QString{"panel.%1.%2"}.arg(panel, label)); }
    void push(const char* label) { click(find(QString{"panel.%1:%2"}.arg(panel, label))); }

    void pick(const char* label, const char* choice) {
        auto& box = find_in<QComboBox>(field(label).objectName());
        click(box);
        type(choice);  // Its letters must not act as the editor's shortcuts.
        press("Return");
    }

    /// Returns where the canvas draws each text.
    std::multimap<std::string, PixelRect> texts() {
        std::multimap<std::string, PixelRect> found;
        CanvasPanel drawn{workspace(), context().plugin_menus(), panel};
        for (const CanvasShape& shape : drawn.draw(Vec2(canvas().width(), canvas().height())).shapes) {
            found.emplace(shape.text, shape.rect);
        }
        return found;
    }

    Spot at(const std::string& text) {
        const auto all = texts();
        if (!all.contains(text)) {
            throw std::runtime_error{"the canvas does not show " + text};
        }
        const Vec2 center = all.find(text)->second.center();
        return {canvas(), QPointF{center.x, center.y}};
    }

    Value saved(std::string_view file) {
        choose({"File", "Save"});
        return must(parse_json(folder.read(file))).value["values"];
    }

    const char* panel = "";
};

TEST_F(AnimationPanels, AGraphIsDrawnUndoneAndWatchedWhileItPlaysAndOnTheTimeline) {
    open_panel(
        "AnimationGraphPanel",
        R"("1": {"name": "Hero", "components": {"MeshRenderer": {"mesh": {"$asset": "strip.gltf"}}}})");
    select("Hero");
    push("New Graph for Selection");
    for (const auto& [name, clip, right] : {std::tuple{"Rest", "slide", 160}, {"Bow", "bend", 330}}) {
        double_click(at("Any State").moved(right, right / 2));
        enter(field("Name"), name);
        pick("Clip", clip);
    }
    drag(at("Rest"), at("Bow"), {.button = Qt::RightButton});
    enter(field("Duration"), "1");
    click(at("Bow"));
    press("Del");
    EXPECT_FALSE(texts().contains("Bow"));
    press("Ctrl+Z");
    EXPECT_EQ(to_json_line(saved("animation/hero.data")["layers"]["Base"]["transitions"]),
              R"({"Rest to Bow": {"duration": 1, "exit_time": 1, "from": "Rest", "to": "Bow"}})");

    for (int frame = 0; frame < 135; ++frame) {  // The first clip takes two seconds.
        workspace().play_mode().step();
    }
    context().actions().run("plugin.panel.AnimationGraphPanel");
    settle();
    EXPECT_THAT(std::vector(std::from_range, std::views::keys(texts())),
                ::testing::IsSupersetOf({"75%", "25%"}));
    screenshot(window(), "animation-graph");
    workspace().timeline().show(60);
    settle();
    EXPECT_THAT(std::vector(std::from_range, std::views::keys(texts())),
                ::testing::AllOf(Contains("100%"), Not(Contains("25%"))));
    EXPECT_EQ(log.errors(), 0U) << log.text();
}

TEST_F(AnimationPanels, ADoorIsKeyedInTheSceneAndTheSceneKeepsItsOwnValues) {
    open_panel("KeyframePanel", R"("1": {"name": "Gate"},
        "2": {"name": "Door", "parent": "1", "position": [0, 1, 0], "components": {"MeshRenderer": {}}})");
    const auto door = [this] { return entity("Door").read_transform().position(); };
    select("Gate");
    push("New Clip for Selection");
    select("Door");
    pick("Add Track", "position");
    enter(field("Time"), "1");
    enter(find("position.0"), "4");
    canvas().setFocus();
    press("K");
    enter(field("Time"), "2");
    enter(find("position.0"), "0");  // The scene has this value, and the preview does not.
    canvas().setFocus();
    press("K");
    enter(field("Time"), "0.5");
    EXPECT_EQ(door(), Vec3(2.5F, 1, 0));  // The curve is smooth, and level at its peak.
    EXPECT_EQ(find_in<QLineEdit>("position.0").text(), "2.5");
    screenshot(window(), "keyframes");

    EXPECT_EQ(to_json_line(saved("animation/gate.data")["tracks"]["Door: position"]["keys"]),
              R"([{"value": [0, 1, 0]}, {"time": 1, "value": [4, 1, 0]}, {"time": 2, "value": [0, 1, 0]}])");
    EXPECT_THAT(folder.read("main.scene"), ::testing::HasSubstr(R"("position": [0, 1, 0])"));
    for (int frame = 0; frame < 60; ++frame) {
        workspace().play_mode().step();
    }
    settle();
    EXPECT_NEAR(door().x, 4, 1e-3);
    workspace().play_mode().stop();
    settle();
    EXPECT_EQ(door(), Vec3(0, 1, 0));
    EXPECT_EQ(log.errors(), 0U) << log.text();
}

}  // namespace
}  // namespace tenon::testing
