// The scrolling that scroll views, lists and drop-downs share.
#pragma once

#include "theme/style.hpp"

namespace tenon::ui {

struct ScrollBar {
    /// The room that the bar takes beside the content.
    static constexpr float width = 14;

    PixelRect view;
    float content = 0;  ///< The length of what is scrolled.
    int axis = 1;

    [[nodiscard]] bool is_needed() const { return content > view.size[axis] + 0.5F; }

    /// Returns the nearest offset that is possible.
    [[nodiscard]] float limited(float offset) const;

    /// Scrolls as little as shows that stretch of the content.
    void reveal(ScrollPosition& position, float start, float length) const;

    /// Follows the wheel, and the pointer on the bar. Returns whether it has used the input.
    bool handle(ScrollPosition& position, const HudInput& input) const;

    void paint(const HudPainter& painter, const ScrollPosition& position, const Color& color) const;

private:
    [[nodiscard]] PixelRect track() const;
    [[nodiscard]] PixelRect thumb(float offset) const;
};

/// Rows of one height that scroll.
struct RowView {
    RowView(const PixelRect& view, std::size_t rows, float row_height);

    [[nodiscard]] PixelRect rect_of(int row, const ScrollPosition& position) const;

    /// Returns -1 if there is no row at that point.
    [[nodiscard]] int row_at(const Vec2& point, const ScrollPosition& position) const;

    /// Returns the first row in view, and the one after the last.
    [[nodiscard]] std::pair<int, int> visible(const ScrollPosition& position) const;

    /// Returns by how many rows the page keys, Home, End and the right stick move a selection in this frame.
    [[nodiscard]] int skipped(World& world) const;

    void reveal(ScrollPosition& position, int row) const {
        bar.reveal(position, static_cast<float>(row) * height, height);
    }

    int count;
    float height;
    ScrollBar bar;
};

}  // namespace tenon::ui
