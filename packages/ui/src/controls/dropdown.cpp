// HudDropdown. It is open while it has the capture.
#include "binding/changes.hpp"
#include "theme/painting.hpp"
#include "theme/scroll_bar.hpp"

#include <tenon/ui/controls.hpp>

#include <algorithm>

namespace tenon::ui {
namespace {

struct DropdownBehavior : HudBehaviorOf<HudDropdown> {
    static constexpr float arrow_room = 28;
    static constexpr float rim = 5;

    /// The list opens downwards, unless there is more room above.
    static RowView rows_of(const HudDropdown& dropdown, const HudPart& part) {
        constexpr float most_rows = 8.5F;
        constexpr float gap = 4 + rim;
        const float row = Style{part, dropdown, StyleKind::dropdown}.font_size * 1.75F;
        const float wanted = row * std::min(static_cast<float>(dropdown.options.size()), most_rows);
        const float above = part.rect.corner.y - (2 * gap);
        const float below = part.screen_size.y - part.rect.corner.y - part.rect.size.y - (2 * gap);
        const bool opens_down = below >= wanted || below >= above;
        const float height = std::min(wanted, std::max(opens_down ? below : above, row));
        return {{part.rect.corner + Vec2{rim, opens_down ? part.rect.size.y + gap : -gap - height},
                 {part.rect.size.x - (2 * rim), height}},
                dropdown.options.size(),
                row};
    }

    static std::string_view option(const HudDropdown& dropdown, const HudPart& part, int index) {
        return index >= 0 && index < std::ssize(dropdown.options)
                   ? part.translate(dropdown.options[static_cast<std::size_t>(index)])
                   : "";
    }

    [[nodiscard]] HudRole describe(const HudDropdown& dropdown, const HudPart& part,
                                   HudTraits& traits) const override {
        std::ranges::for_each(dropdown.options, [&](const std::string& each) { traits.layout.add(each); });
        return describe_control(dropdown, part, StyleKind::dropdown, traits);
    }

    [[nodiscard]] float content_width(const HudDropdown& dropdown, const HudPart& part,
                                      HudChildren& /*children*/) const override {
        constexpr std::size_t most_measured = 100;
        const Style style{part, dropdown, StyleKind::dropdown};
        float width = 0;
        for (const std::string& each :
             std::span{dropdown.options}.first(std::min(dropdown.options.size(), most_measured))) {
            width = std::max(width, text_size(part, style, each).x);
        }
        return width + arrow_room + (2 * style.padding.x);
    }

    void paint(const HudDropdown& dropdown, HudPainter& painter) const override {
        const HudPart& part = painter.part();
        const Style style{part, dropdown, StyleKind::dropdown};
        const StyleColors colors = style.colors(part);
        const PixelRect inner = part.rect.inset({style.padding.x, 0});
        const Vec2 tip{inner.corner.x + inner.size.x - 8,
                       inner.center().y + (part.is_captured ? -3.0F : 3.0F)};
        paint_frame(painter, part.rect, style, colors);
        paint_line(painter, {inner.corner, inner.size - Vec2{arrow_room, 0}}, style,
                   option(dropdown, part, dropdown.selected), colors.text);
        for (const float side : {-6.0F, 6.0F}) {
            painter.line(tip, tip + Vec2{side, part.is_captured ? 6 : -6}, colors.text, 2);
        }
    }

    void paint_on_top(const HudDropdown& dropdown, HudPainter& painter) const override {
        const HudPart& part = painter.part();
        if (!part.is_captured) {
            return;
        }
        const Style text{part, dropdown, StyleKind::dropdown};
        const Style style{part, dropdown.world(), StyleKind::popup};
        const StyleColors colors = style.colors(HudState::normal);
        const RowView rows = rows_of(dropdown, part);
        const HudPainter inside = painter.clipped(rows.bar.view);
        paint_frame(painter, rows.bar.view.inset(Vec2{-rim}), style, colors);
        for (auto [row, end] = rows.visible(dropdown.scroll); row < end; ++row) {
            const PixelRect rect = rows.rect_of(row, dropdown.scroll);
            if (row == dropdown.highlighted || row == dropdown.selected) {
                inside.draw({rect, with_opacity(colors.accent, row == dropdown.highlighted ? 0.7F : 0.2F),
                             style.corner_radius * 0.6F});
            }
            paint_line(inside, rect.inset({text.padding.x - rim, 0}), text, option(dropdown, part, row),
                       colors.text);
        }
        rows.bar.paint(painter, dropdown.scroll, colors.text);
    }

    static void choose(HudDropdown& dropdown, const HudPart& part, int row) {
        const bool is_new =
            row >= 0 && row < std::ssize(dropdown.options) && std::exchange(dropdown.selected, row) != row;
        part.screen->capture({});
        if (is_new) {
            announce_change(dropdown);
        }
    }

    static void highlight(HudDropdown& dropdown, const RowView& rows, int row) {
        dropdown.highlighted = std::max(std::min(row, rows.count - 1), 0);
        rows.reveal(dropdown.scroll, dropdown.highlighted);
    }

    bool handle(HudDropdown& dropdown, const HudPart& part, const HudInput& input) const override {
        const RowView rows = rows_of(dropdown, part);
        if (!part.is_captured) {
            if (input.kind == InputKind::click && rows.count > 0) {
                part.screen->capture(part.entity);
                dropdown.scroll = {};
                highlight(dropdown, rows, dropdown.selected);
            }
            return input.kind == InputKind::click;
        }
        const int under = rows.row_at(input.point, dropdown.scroll);
        if (rows.bar.handle(dropdown.scroll, input)) {
            return true;
        }
        switch (input.kind) {
        case InputKind::press:
            choose(dropdown, part, under);
            return true;
        case InputKind::click:
            choose(dropdown, part, dropdown.highlighted);
            return true;
        case InputKind::cancel:
            choose(dropdown, part, -1);
            return true;
        case InputKind::move:
            highlight(dropdown, rows, dropdown.highlighted + static_cast<int>(input.direction.y));
            return true;
        case InputKind::frame:
            if (const int skipped = rows.skipped(dropdown.world()); skipped != 0) {
                highlight(dropdown, rows, dropdown.highlighted + skipped);
            }
            return false;
        case InputKind::drag:
            dropdown.highlighted =
                under >= 0 && dropdown.input().mouse_delta() != Vec2{0} ? under : dropdown.highlighted;
            return true;
        default:
            return false;
        }
    }
};

TENON_HUD_BEHAVIOR(DropdownBehavior);

}  // namespace

void HudDropdown::describe(Description<HudDropdown>& type) {
    type.check(check_style);
    type.icon("square-caret-down")
        .shelf(Shelf::ui)
        .preset("Drop-down", "square-caret-down", R"({"options": ["First", "Second", "Third"]})");
    type.attribute(&HudDropdown::options).translated();
    type.attribute(&HudDropdown::selected).at_least(-1).tooltip("The index of an option, from 0.");
}

TENON_COMPONENT(HudDropdown, "UI/Dropdown");

}  // namespace tenon::ui
