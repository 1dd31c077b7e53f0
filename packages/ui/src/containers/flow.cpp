// A column is a grid with one column, and a row is a grid with one row.
#include "containers/flow.hpp"

#include <algorithm>

namespace tenon::ui {

Flow::Flow(const HudLayout& layout, HudChildren& children)
    : layout_(&layout), children_(&children), count_(children.size()),
      is_row_(layout.direction == HudLayout::Direction::row),
      is_column_(layout.direction == HudLayout::Direction::column) {}

std::size_t Flow::column_count() const {
    constexpr int most_columns = 1000;
    return is_row_      ? std::max<std::size_t>(count_, 1)
           : is_column_ ? 1
                        : static_cast<std::size_t>(std::clamp(layout_->columns, 1, most_columns));
}

/// Takes the excess from the lengths, in proportion. The tracks that grow give way first.
void Flow::shrink(std::span<Track> tracks, float excess) {
    for (const bool only_growing : {true, false}) {
        const auto gives_way = [&](const Track& track) { return !only_growing || track.grow > 0; };
        float total = 0;
        for (const Track& track : tracks) {
            total += gives_way(track) ? track.length : 0;
        }
        const float share = total > 0 ? std::min(excess / total, only_growing ? 0.75F : 1.0F) : 0;
        for (Track& track : tracks) {
            track.length *= gives_way(track) ? 1 - share : 1;
        }
        excess -= total * share;
    }
}

/// Fits the tracks into the room, and sets where each starts. With infinite room, their lengths stay.
void Flow::spread(std::span<Track> tracks, float room, int axis) const {
    using Justify = HudLayout::Justify;
    const float gaps = std::max(static_cast<float>(tracks.size()) - 1, 0.0F);
    float gap = layout_->gap;
    float start = layout_->padding[axis];
    float lengths = 0;
    float growth = 0;
    for (const Track& track : tracks) {
        lengths += track.length;
        growth += track.grow;
    }
    const float spare = std::isfinite(room) ? room - (2 * start) - (gap * gaps) - lengths : 0;
    if (spare < 0) {
        if (axis == 0) {
            shrink(tracks, -spare);
        }
    } else if (growth > 0) {
        std::ranges::for_each(tracks, [&](Track& track) { track.length += spare * track.grow / growth; });
    } else if (layout_->justify == Justify::space_between) {
        gap += spare / std::max(gaps, 1.0F);
    } else if (layout_->justify != Justify::start) {
        start += layout_->justify == Justify::center ? spare / 2 : spare;
    }
    for (Track& track : tracks) {
        track.start = std::exchange(start, start + track.length + gap);
    }
}

std::vector<Flow::Track> Flow::columns_in(float width) const {
    std::vector<Track> columns(column_count(), {{}, is_column_ ? 1.0F : 0.0F});
    for (std::size_t child = 0; child < count_; ++child) {
        Track& column = columns[child % columns.size()];
        column.length = std::max(column.length, children_->width(child));
        column.grow = std::max(column.grow, children_->grow(child));
    }
    spread(columns, width, 0);
    return columns;
}

std::vector<Flow::Track> Flow::rows_in(std::span<const Track> columns, float height) const {
    std::vector<Track> rows((count_ + columns.size() - 1) / columns.size(), {{}, is_row_ ? 1.0F : 0.0F});
    for (std::size_t child = 0; child < count_; ++child) {
        Track& row = rows[child / columns.size()];
        const float width = across_cell(child, columns[child % columns.size()]).length;
        row.length = std::max(row.length, children_->height(child, width));
        row.grow = is_column_ ? children_->grow(child) : row.grow;
    }
    spread(rows, height, 1);
    return rows;
}

Flow::Span Flow::aligned(const Span& cell, float wanted) const {
    using Align = HudLayout::Align;
    const Align align = layout_->align;
    const float length = align == Align::stretch ? cell.length : std::min(wanted, cell.length);
    return {cell.start + ((cell.length - length) * (align == Align::center ? 0.5F
                                                    : align == Align::end  ? 1.0F
                                                                           : 0.0F)),
            length};
}

Flow::Span Flow::across_cell(std::size_t child, const Span& cell) const {
    return is_row_ || (!is_column_ && children_->grow(child) > 0) ? cell
                                                                  : aligned(cell, children_->width(child));
}

float Flow::width() const {
    const Track last = columns_in(HUGE_VALF).back();
    return last.start + last.length + layout_->padding.x;
}

float Flow::height(float width) const {
    const std::vector<Track> rows = rows_in(columns_in(width), HUGE_VALF);
    return (rows.empty() ? layout_->padding.y : rows.back().start + rows.back().length) + layout_->padding.y;
}

void Flow::place(const PixelRect& rect) const {
    const std::vector<Track> columns = columns_in(rect.size.x);
    const std::vector<Track> rows = rows_in(columns, rect.size.y);
    for (std::size_t child = 0; child < count_; ++child) {
        const Span x = across_cell(child, columns[child % columns.size()]);
        const Span& cell = rows[child / columns.size()];
        const Span y = is_column_ ? cell : aligned(cell, children_->height(child, x.length));
        children_->place(child, {rect.corner + Vec2{x.start, y.start}, {x.length, y.length}});
    }
}

}  // namespace tenon::ui
