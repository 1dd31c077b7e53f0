// Random gestures in the Animation Graph and Keyframes panels, which must all be undone.
#include "authoring/plugins/canvas_panel.hpp"
#include "authoring/plugins/live_project.hpp"
#include "authoring/plugins/panel_layout.hpp"
#include "characters/figure.hpp"

namespace tenon::testing {
namespace {

struct RandomPanelUse : ::testing::TestWithParam<const char*>, LiveProject {
    static constexpr Vec2 size{700, 300};

    RandomPanelUse() {
        const auto write = [this](const char* name, const std::string& text) {
            folder.write(name, must(Document::parse(text)).text());
        };
        write_figure(folder, "figure");
        folder.write(
            "tenon.json",
            R"({"tenon": 1, "start_scene": {"$asset": "a.scene"}, "packages": [{"id": "tenon.characters"}]})");
        folder.write(
            "graph.data",
            data_text("AnimationGraph", R"("clip_files": [{"$asset": "figure.gltf"}], "layers": {"Base": {
            "start": "A", "states": {"A": {"clip": "idle", "unknown": 1}, "B": {}}, "transitions": {"t": {"from": "A", "to": "B"}}}})"));
        folder.write("clip.data", data_text("AttributeClip", R"("tracks": {"a": {"attribute": "position",
            "keys": [{"value": [0, 0, 0]}, {"time": 1, "value": [1, 2, 3]}]}, "b": {"attribute": "Gone.x"}})"));
        write("a.scene", scene_text(R"("1": {"name": "Figure", "components": {"Light": {}, "Animator": {},
            "MeshRenderer": {"mesh": {"$asset": "figure.gltf"}}, "AnimationController": {"graph": {"$asset": "graph.data"}},
            "AttributeAnimator": {"clip": {"$asset": "clip.data"}}}})"));
        start(folder.path());
        workspace->selection().set(std::vector{(*this)["Figure"]});
    }

    /// Returns a point on something that is drawn, or else anywhere.
    CanvasPointer aim(CanvasPanel& canvas) {
        const CanvasShape shape = random.pick(canvas.draw(size).shapes);
        const Vec2 on_shape =
            shape.points.empty() ? shape.rect.center() : (shape.points.front() + shape.points.back()) / 2.0F;
        return {.position = random.one_in(4) ? size * Vec2{random.range(0, 1), random.range(0, 1)} : on_shape,
                .button = random.one_in(3) ? CanvasPointer::Button::right : CanvasPointer::Button::left,
                .is_double_click = random.one_in(3)};
    }

    void use_a_control(PanelLayout& controls) {
        const LayoutRow row = random.pick(controls.rows());
        if (row.kind == LayoutRow::Kind::button || row.kind == LayoutRow::Kind::choice) {
            controls.press(row, static_cast<int>(random.below(std::max(row.buttons.size(), 1UZ))));
        } else if (row.kind == LayoutRow::Kind::field) {
            const Value value = row.choices && !row.choices->empty()
                                    ? Value::string(random.pick(*row.choices))
                                : row.value.is_string() ? Value::string(random.text())
                                                        : Value::number(random.range(0, 2));
            std::ignore = controls.set("Set", {"panel", GetParam(), row.key}, {{GetParam(), value}});
        }
    }

    [[nodiscard]] std::vector<std::string> contents() {
        return {text(), to_json(json(folder.read("graph.data"))["values"]),
                to_json(json(folder.read("clip.data"))["values"])};
    }

    Random random{7};
};

INSTANTIATE_TEST_SUITE_P(, RandomPanelUse, ::testing::Values("AnimationGraphPanel", "KeyframePanel"),
                         [](const auto& each) { return each.param; });

TEST_P(RandomPanelUse, NothingFailsAndUndoRestoresEveryFile) {
    const std::vector<std::string> before = contents();
    PluginMenus menus{*workspace};
    CanvasPanel canvas{*workspace, menus, GetParam()};
    PanelLayout controls{*workspace, menus, GetParam()};
    for (int gesture = 0; gesture < 400; ++gesture) {
        canvas.refresh();
        const std::size_t done = steps();
        if (const std::size_t kind = random.below(12); kind < 5) {
            canvas.press(aim(canvas));
            const CanvasPointer to = aim(canvas);
            canvas.drag(to);
            canvas.release(to);
        } else if (kind < 10) {
            use_a_control(controls);
        } else if (kind == 10) {
            canvas.press_key(random.pick(canvas.keys()));
        } else {
            workspace->undo();
        }
        ASSERT_LE(steps(), done + 1);
        ASSERT_FALSE(log.text().contains(GetParam())) << log.text();
    }
    EXPECT_GT(steps(), 20U);
    EXPECT_NE(contents(), before);
    canvas.hide();
    while (steps() > 0) {
        workspace->undo();
    }
    EXPECT_EQ(contents(), before);
    EXPECT_EQ((*this)["Figure"].read_transform().position(), Vec3{0});
}

}  // namespace
}  // namespace tenon::testing
