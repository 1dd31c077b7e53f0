#include "authoring/plugins/canvas_panel.hpp"

namespace tenon {
namespace {

class CanvasRecorder final : public PanelCanvas {
public:
    explicit CanvasRecorder(const Vec2& size) : size_(size) {}

    [[nodiscard]] Vec2 size() const override { return size_; }
    void fill(const PixelRect& rect, const Color& color, float corner_radius) override {
        add({.color = color, .rect = rect, .amount = corner_radius});
    }
    void polygon(std::span<const Vec2> corners, const Color& color) override {
        add({.kind = Kind::polygon, .color = color, .points = {std::from_range, corners}});
    }
    void polyline(std::span<const Vec2> points, const Color& color, float width) override {
        add({.kind = Kind::polyline, .color = color, .points = {std::from_range, points}, .amount = width});
    }
    void text(std::string_view text, const PixelRect& rect, const Color& color, float alignment) override {
        add({.kind = Kind::text,
             .color = color,
             .rect = rect,
             .text = std::string{text},
             .amount = alignment});
    }
    void keep_animating() override { drawing.is_animated = true; }

    CanvasDrawing drawing;

private:
    using Kind = CanvasShape::Kind;

    /// Leaves out a shape whose coordinates are not finite, or are too large to paint.
    void add(CanvasShape shape) {
        const auto is_usable = [](const Vec2& point) {
            return glm::all(glm::lessThan(glm::abs(point), Vec2{1e6F}));
        };
        if (is_usable(shape.rect.corner) && is_usable(shape.rect.size) &&
            std::ranges::all_of(shape.points, is_usable)) {
            drawing.shapes.push_back(std::move(shape));
        }
    }

    Vec2 size_;
};

}  // namespace

void CanvasPanel::call(std::string_view callback, const std::function<void(EditorPanelPlugin&)>& code) {
    if (MenuInstance* instance = menus_->instance(type_);
        instance != nullptr && instance->panel().has_canvas) {
        instance->call(callback,
                       [&](EditorMenuPlugin& plugin) { code(static_cast<EditorPanelPlugin&>(plugin)); });
    }
}

std::vector<std::string> CanvasPanel::keys() const {
    const MenuInstance* instance = menus_->instance(type_);
    return instance != nullptr ? instance->panel().canvas_keys : std::vector<std::string>{};
}

CanvasDrawing CanvasPanel::draw(const Vec2& size) {
    CanvasRecorder recorder{size};
    call("on_canvas", [&](EditorPanelPlugin& panel) { panel.on_canvas(recorder); });
    return std::move(recorder.drawing);
}

void CanvasPanel::refresh() {
    call("on_refresh", &EditorPanelPlugin::on_refresh);
}

void CanvasPanel::hide() {
    call("on_hide", &EditorPanelPlugin::on_hide);
}

void CanvasPanel::begin_step() {
    workspace_->selection().about_to_change.notify();  // Commit any text being typed first.
    workspace_->stage().begin_gesture({});
}

void CanvasPanel::end_step() {
    workspace_->stage().end_gesture();
    menus_->remember();
    workspace_->changed.notify();
}

void CanvasPanel::press(const CanvasPointer& pointer) {
    begin_step();
    call("on_press", [&](EditorPanelPlugin& panel) { panel.on_press(pointer); });
}

void CanvasPanel::drag(const CanvasPointer& pointer) {
    call("on_drag", [&](EditorPanelPlugin& panel) { panel.on_drag(pointer); });
}

void CanvasPanel::release(const CanvasPointer& pointer) {
    call("on_release", [&](EditorPanelPlugin& panel) { panel.on_release(pointer); });
    end_step();
}

void CanvasPanel::scroll(const CanvasPointer& pointer, float steps) {
    call("on_scroll", [&](EditorPanelPlugin& panel) { panel.on_scroll(pointer, steps); });
}

void CanvasPanel::press_key(std::string_view key) {
    begin_step();
    call("on_key", [&](EditorPanelPlugin& panel) { panel.on_key(key); });
    end_step();
}

}  // namespace tenon
