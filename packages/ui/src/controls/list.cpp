// HudList.
#include "binding/changes.hpp"
#include "theme/painting.hpp"
#include "theme/scroll_bar.hpp"

#include <tenon/ui/controls.hpp>

#include <algorithm>

namespace tenon::ui {
namespace {

struct ListBehavior : HudBehaviorOf<HudList> {
    static RowView rows_of(const HudList& list, const HudPart& part) {
        return {part.rect.inset(Vec2{4}), list.items.size(), list.row_height};
    }

    [[nodiscard]] HudRole describe(const HudList& list, const HudPart& part,
                                   HudTraits& traits) const override {
        return describe_control(list, part, StyleKind::list, traits);
    }

    static void paint_item(const HudPainter& painter, const HudListItem& item, PixelRect rect,
                           const Style& style, const Color& color) {
        constexpr float gap = 12;
        if (item.icon) {
            const Vec2 size{rect.size.y * (rect.size.y > 50 ? 1.6F : 1.0F), rect.size.y};
            paint_icon(painter, PixelRect{rect.corner, size}.inset({0, 5}), item.icon, {.a = color.a});
            rect = {rect.corner + Vec2{size.x + gap, 0}, rect.size - Vec2{size.x + gap, 0}};
        }
        if (!item.detail.empty()) {
            Style small = style;
            small.font_size *= 0.8F;
            const float width =
                std::min(plain_text(painter.part(), small, item.detail)->size().x / painter.part().scale,
                         rect.size.x * 0.7F);
            rect.size.x -= width + gap;
            paint_line(painter, {rect.corner + Vec2{rect.size.x + gap, 0}, {width, rect.size.y}}, small,
                       item.detail, with_opacity(color, 0.7F));
        }
        paint_line(painter, rect, style, item.text, color);
    }

    void paint(const HudList& list, HudPainter& painter) const override {
        const HudPart& part = painter.part();
        const Style style{part, list, StyleKind::list};
        const StyleColors colors = style.colors(part);
        const RowView rows = rows_of(list, part);
        const HudPainter inside = painter.clipped(rows.bar.view);
        const int under =
            part.state == HudState::hovered ? rows.row_at(pointer_of(part, list), list.scroll) : -1;
        paint_frame(painter, part.rect, style, colors);
        for (auto [row, end] = rows.visible(list.scroll); row < end; ++row) {
            const PixelRect rect = rows.rect_of(row, list.scroll);
            if (row == list.selected || row == under) {
                inside.draw({rect,
                             row == list.selected ? with_opacity(colors.accent, 0.6F)
                                                  : with_opacity(colors.text, 0.08F),
                             style.corner_radius * 0.6F});
            }
            paint_item(inside, list.items[static_cast<std::size_t>(row)],
                       rect.inset({style.padding.x - 4, 0}), style, colors.text);
        }
        rows.bar.paint(painter, list.scroll, colors.text);
    }

    /// Returns whether the selection has changed.
    static bool select(HudList& list, const RowView& rows, std::int64_t wanted) {
        const int row = static_cast<int>(std::clamp<std::int64_t>(wanted, 0, rows.count - 1));
        rows.reveal(list.scroll, row);
        if (std::exchange(list.selected, row) == row) {
            return false;
        }
        announce_change(list);
        return true;
    }

    bool handle(HudList& list, const HudPart& part, const HudInput& input) const override {
        const RowView rows = rows_of(list, part);
        if (rows.count == 0 || rows.bar.handle(list.scroll, input)) {
            return rows.count > 0;
        }
        const std::int64_t selected = list.selected;
        if (input.kind == InputKind::click) {
            const std::int64_t row = input.by_pointer ? rows.row_at(input.point, list.scroll)
                                                      : std::max<std::int64_t>(selected, 0);
            if (row >= 0 && !select(list, rows, row)) {
                announce_submit(list, list.on_submitted);
            }
            return true;
        }
        if (const int skipped = input.kind == InputKind::frame ? rows.skipped(list.world()) : 0;
            skipped != 0) {
            return select(list, rows, selected + skipped);
        }
        if (input.kind == InputKind::reveal && selected < 0) {
            select(list, rows, 0);
        }
        return input.kind == InputKind::move && input.direction.y != 0 &&
               select(list, rows, selected + static_cast<int>(input.direction.y));
    }
};

TENON_HUD_BEHAVIOR(ListBehavior);

}  // namespace

void HudList::describe(Description<HudList>& type) {
    type.check(check_style);
    type.icon("list").shelf(Shelf::ui).preset("List", "list",
                                              R"({"items": [{"text": "First"}, {"text": "Second"}]})");
    type.attribute(&HudList::selected).at_least(-1).tooltip("The index of a row, from 0, or -1 for none.");
    type.attribute(&HudList::row_height).at_least(4);
    type.attribute(&HudList::on_submitted)
        .tooltip("Runs on Enter, the south button, or a click on the selected row.");
    type.function("show_row", &HudList::show_row)
        .parameters({"index"})
        .tooltip("Selects a row, and scrolls it to the top.");
}

TENON_COMPONENT(HudList, "UI/List");

}  // namespace tenon::ui
