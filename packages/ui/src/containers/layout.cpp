// HudLayout and HudScrollView.
#include "containers/layout_behavior.hpp"
#include "theme/scroll_bar.hpp"

namespace tenon::ui {
namespace {

struct LayoutBehavior : LayoutBehaviorOf<HudLayout, StyleKind::layout> {};

struct ScrollViewBehavior : LayoutBehaviorOf<HudScrollView, StyleKind::layout> {
    static int axis_of(const HudScrollView& view) {
        return view.direction == HudLayout::Direction::row ? 0 : 1;
    }

    static ScrollBar bar_of(const HudScrollView& view, const HudPart& part, const Vec2& extent) {
        return {part.rect, extent[axis_of(view)], axis_of(view)};
    }

    [[nodiscard]] HudRole describe(const HudScrollView& view, const HudPart& part,
                                   HudTraits& traits) const override {
        std::ignore = LayoutBehaviorOf::describe(view, part, traits);
        traits.clips = true;
        traits.layout.add(view.scroll.offset);
        return {.takes_pointer = true, .focusable = true, .yields_focus = true};
    }

    [[nodiscard]] float content_width(const HudScrollView& view, const HudPart& /*part*/,
                                      HudChildren& children) const override {
        return view.size.x > 0 || axis_of(view) == 0 ? 0 : Flow{view, children}.width() + ScrollBar::width;
    }

    [[nodiscard]] float content_height(const HudScrollView& view, const HudPart& /*part*/,
                                       HudChildren& children, float /*width*/) const override {
        return view.size.y > 0 || axis_of(view) == 1
                   ? 0
                   : Flow{view, children}.height(HUGE_VALF) + ScrollBar::width;
    }

    void arrange(const HudScrollView& view, const HudPart& part, HudChildren& children) const override {
        const Flow flow{view, children};
        const int axis = axis_of(view);
        PixelRect content = part.rect;
        const auto length = [&] { return axis == 0 ? flow.width() : flow.height(content.size.x); };
        if (ScrollBar{part.rect, length(), axis}.is_needed()) {
            content.size[1 - axis] = std::max(content.size[1 - axis] - ScrollBar::width, 0.0F);
            content.size[axis] = length();
            content.corner[axis] -= bar_of(view, part, content.size).limited(view.scroll.offset);
        }
        flow.place(content);
        children.set_extent(content.size);
    }

    void paint(const HudScrollView& view, HudPainter& painter) const override {
        const HudPart& part = painter.part();
        const Style style{part, view, StyleKind::layout};
        LayoutBehaviorOf::paint(view, painter);
        bar_of(view, part, painter.extent()).paint(painter, view.scroll, style.theme().text);
        if (part.state == HudState::focused) {
            paint_focus_ring(painter, part.rect, style);
        }
    }

    bool handle(HudScrollView& view, const HudPart& part, const HudInput& input) const override {
        const ScrollBar bar = bar_of(view, part, input.extent);
        const int axis = bar.axis;
        float& offset = view.scroll.offset;
        if (input.kind == InputKind::reveal) {
            constexpr float margin = 8;
            bar.reveal(view.scroll,
                       input.rect.corner[axis] - part.rect.corner[axis] + bar.limited(offset) - margin,
                       input.rect.size[axis] + (2 * margin));
            return false;
        }
        if (input.kind == InputKind::frame) {
            offset = bar.limited(offset + frame_distance(view, part));
            return false;
        }
        if (input.kind == InputKind::move) {
            return part.screen->focus() == part.entity && input.direction[axis] != 0 &&
                   bar.handle(view.scroll, {.kind = InputKind::scroll, .direction = input.direction});
        }
        return bar.handle(view.scroll, input);
    }

    /// Returns how far the right stick and the page keys scroll in this frame.
    static float frame_distance(const HudScrollView& view, const HudPart& part) {
        constexpr float speed = 900;
        const Input& input = view.input();
        const float stick = axis_of(view) == 1
                                ? -input.axis(GamepadAxis::right_y)
                                : input.axis(GamepadAxis::right_x) * (part.is_mirrored ? -1.0F : 1.0F);
        const float pages = static_cast<float>(input.pressed(Key::page_down)) -
                            static_cast<float>(input.pressed(Key::page_up));
        return (stick * speed * view.world().real_frame_seconds()) +
               (pages * 0.9F * part.rect.size[axis_of(view)]);
    }
};

TENON_HUD_BEHAVIOR(LayoutBehavior);
TENON_HUD_BEHAVIOR(ScrollViewBehavior);

}  // namespace

void HudLayout::describe(Description<HudLayout>& type) {
    type.check(check_style);
    type.icon("table-cells-large").shelf(Shelf::ui);
    type.preset("Panel", "window-maximize", R"({"style": "panel", "size": [360, 120], "padding": [20, 20]})");
    type.preset("Column", "grip-lines", R"({"size": [240, 44]})");
    type.preset("Row", "grip-lines-vertical",
                R"({"direction": "row", "size": [360, 44], "align": "center"})");
    type.preset("Grid", "table-cells", R"({"direction": "grid", "size": [360, 100]})");
    type.attribute(&HudLayout::size)
        .tooltip("0 fits the content. A width is fixed, and a height is the least that it has.");
    type.attribute(&HudLayout::columns).range(1, 20).shown_if("direction", {"grid"});
    type.attribute(&HudLayout::align).tooltip("Across its direction, or inside a grid's cell.");
    type.attribute(&HudLayout::justify).tooltip("Along its direction, if no child grows.");
}

void HudScrollView::describe(Description<HudScrollView>& type) {
    type.check(check_style);
    type.icon("scroll").shelf(Shelf::ui).preset("Scroll View", "scroll");
    type.attribute(&HudScrollView::columns).range(1, 20).shown_if("direction", {"grid"});
    type.function("scrolled", &HudScrollView::scrolled).tooltip("Returns how far it has been scrolled.");
    type.function("scroll_to", &HudScrollView::scroll_to)
        .parameters({"distance"})
        .tooltip("Scrolls to that distance from the start, or as far as it can.");
}

TENON_COMPONENT(HudLayout, "UI/Layout");
TENON_COMPONENT(HudScrollView, "UI/Scroll View");

}  // namespace tenon::ui
