#include "theme/scroll_bar.hpp"

#include <tenon/world.hpp>

#include <algorithm>

namespace tenon::ui {

float ScrollBar::limited(float offset) const {
    return offset > 0 && is_needed() ? std::min(offset, content - view.size[axis]) : 0;
}

void ScrollBar::reveal(ScrollPosition& position, float start, float length) const {
    position.offset =
        limited(std::min(std::max(limited(position.offset), start + length - view.size[axis]), start));
}

PixelRect ScrollBar::track() const {
    PixelRect rect = view;
    rect.corner[1 - axis] += rect.size[1 - axis] - width;
    rect.size[1 - axis] = width;
    return rect;
}

PixelRect ScrollBar::thumb(float offset) const {
    constexpr float shortest = 32;
    PixelRect rect = track();
    const float length = view.size[axis];
    rect.size[axis] = std::max(length * length / content, std::min(shortest, length / 2));
    rect.corner[axis] += (length - rect.size[axis]) * limited(offset) / (content - length);
    return rect;
}

bool ScrollBar::handle(ScrollPosition& position, const HudInput& input) const {
    constexpr float notch = 60;
    if (!is_needed() || input.kind == InputKind::release || input.kind == InputKind::leave) {
        return std::exchange(position.grip, std::nullopt).has_value();
    }
    if (input.kind == InputKind::scroll) {
        const float before = limited(position.offset);
        position.offset =
            limited(before + (notch * (input.direction.y + (axis == 0 ? input.direction.x : 0))));
        return position.offset != before;
    }
    const PixelRect held = thumb(position.offset);
    if (input.kind == InputKind::press && track().contains(input.point)) {
        position.grip =
            held.contains(input.point) ? input.point[axis] - held.corner[axis] : held.size[axis] / 2;
    } else if (input.kind != InputKind::drag || !position.grip) {
        return false;
    }
    const float share = (input.point[axis] - position.grip.value_or(0) - view.corner[axis]) /
                        (view.size[axis] - held.size[axis]);
    position.offset = limited(share * (content - view.size[axis]));
    return true;
}

void ScrollBar::paint(const HudPainter& painter, const ScrollPosition& position, const Color& color) const {
    if (is_needed()) {
        painter.draw(
            {thumb(position.offset).inset(Vec2{4}), with_opacity(color, position.grip ? 0.6F : 0.3F), width});
    }
}

RowView::RowView(const PixelRect& view, std::size_t rows, float row_height)
    : count(static_cast<int>(rows)), height(row_height > 4 ? std::min(row_height, 1e4F) : 4),
      bar{view, static_cast<float>(rows) * height} {}

PixelRect RowView::rect_of(int row, const ScrollPosition& position) const {
    return {bar.view.corner + Vec2{0, (static_cast<float>(row) * height) - bar.limited(position.offset)},
            {bar.view.size.x - (bar.is_needed() ? ScrollBar::width : 0), height}};
}

int RowView::row_at(const Vec2& point, const ScrollPosition& position) const {
    const PixelRect first = rect_of(0, position);
    if (!PixelRect{bar.view.corner, {first.size.x, bar.view.size.y}}.contains(point)) {
        return -1;
    }
    const int row = static_cast<int>((point.y - first.corner.y) / height);
    return row < count ? row : -1;
}

std::pair<int, int> RowView::visible(const ScrollPosition& position) const {
    const float top = bar.limited(position.offset);
    return {static_cast<int>(top / height),
            std::min(static_cast<int>((top + bar.view.size.y) / height) + 1, count)};
}

int RowView::skipped(World& world) const {
    const Input& input = world.input();
    const auto pair = [&](Key back, Key forward) {
        return static_cast<int>(input.pressed(forward)) - static_cast<int>(input.pressed(back));
    };
    const float stick = -input.axis(GamepadAxis::right_y);
    const float rows_per_second = std::max(static_cast<float>(count) / 4, 60.0F) * stick * stick * stick;
    return (pair(Key::page_up, Key::page_down) * std::max(static_cast<int>(bar.view.size.y / height), 1)) +
           (pair(Key::home, Key::end) * count) +
           static_cast<int>(std::lround(rows_per_second * world.real_frame_seconds()));
}

}  // namespace tenon::ui
