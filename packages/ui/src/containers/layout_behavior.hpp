// What the behaviours of layouts, scroll views and dialogs share.
#pragma once

#include "containers/flow.hpp"
#include "theme/painting.hpp"

namespace tenon::ui {

template <class Layout, StyleKind Kind>
struct LayoutBehaviorOf : HudBehaviorOf<Layout, true> {
    [[nodiscard]] HudRole describe(const Layout& layout, const HudPart& part,
                                   HudTraits& traits) const override {
        Style::describe(part, layout, Kind, traits);
        traits.layout.add(Vec3{layout.padding, layout.gap},
                          glm::ivec4{std::to_underlying(layout.direction), layout.columns,
                                     std::to_underlying(layout.align), std::to_underlying(layout.justify)});
        return {.takes_pointer = !Style{part, layout, Kind}.is_invisible()};
    }

    [[nodiscard]] float content_width(const Layout& layout, const HudPart& /*part*/,
                                      HudChildren& children) const override {
        return layout.size.x > 0 ? 0 : Flow{layout, children}.width();
    }

    [[nodiscard]] float content_height(const Layout& layout, const HudPart& /*part*/, HudChildren& children,
                                       float width) const override {
        return Flow{layout, children}.height(width);
    }

    void arrange(const Layout& layout, const HudPart& part, HudChildren& children) const override {
        Flow{layout, children}.place(part.rect);
    }

    void paint(const Layout& layout, HudPainter& painter) const override {
        if (const Style style{painter.part(), layout, Kind}; !style.is_invisible()) {
            paint_frame(painter, painter.part().rect, style, style.colors(HudState::normal));
        }
    }

protected:
    ~LayoutBehaviorOf() = default;
};

}  // namespace tenon::ui
