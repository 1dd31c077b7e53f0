#include "editor/game_view/hud_editing.hpp"

#include "document/codec.hpp"
#include "editor/theme/colors.hpp"

#include <QPainter>
#include <ranges>

namespace tenon::editor {
namespace {

constexpr float handle_side = 10;

PixelRect handle_of(const PlacedElement& placed) {
    return {.corner = placed.rect.corner + placed.rect.size - handle_side / 2, .size = Vec2{handle_side}};
}

QRectF as_rectangle(const PixelRect& rect) {
    return {rect.corner.x, rect.corner.y, rect.size.x, rect.size.y};
}

}  // namespace

void HudEditing::press(const View& view, const Vec2& pixel) {
    end(true);
    Selection& selection = workspace_->selection();
    const std::vector<PlacedElement> elements = lay_out_hud(workspace_->world(), view);
    const auto front_first = std::views::reverse(elements);
    auto hit = std::ranges::find_if(front_first, [&](const PlacedElement& each) {
        return selection.contains(each.element->entity()) && handle_of(each).contains(pixel);
    });
    const bool sizes = hit != front_first.end();
    hit = sizes ? hit : std::ranges::find_if(front_first, [&](const PlacedElement& each) {
        return each.rect.contains(pixel);
    });
    if (hit == front_first.end()) {
        return;
    }
    const HudElement& element = *hit->element;
    const Held held{.entity = element.entity(),
                    .type = std::string{hit->type()},
                    .pressed = pixel,
                    .offset = element.offset,
                    .size = element.size,
                    .anchor = element.anchor,
                    .sizes = sizes};
    selection.set(held.entity);
    if (held.anchor != Anchor::fill) {
        held_ = held;
    }
}

void HudEditing::drag(const View& view, const Vec2& pixel) {
    if (!held_ || !held_->entity || (!held_->has_moved && glm::distance(pixel, held_->pressed) < 3)) {
        return;
    }
    const char* const label = held_->sizes ? "Resize" : "Move";
    if (!std::exchange(held_->has_moved, true)) {
        workspace_->begin_gesture(label);
    }
    const Vec2 way = glm::round((pixel - held_->pressed) / hud_scale(view.size));
    const Vec2 size = held_->sizes ? glm::max(held_->size + way, Vec2{1}) : held_->size;

    // The top left corner stays where it is.
    const Vec2 offset = held_->offset + (held_->sizes ? (size - held_->size) * share_of(held_->anchor) : way);
    std::ignore = workspace_->edit(label, [&](Edit& edit) {
        const auto set = [&](const char* attribute, const Vec2& value) {
            return edit.set(held_->entity, {"components", held_->type, attribute},
                            encode_floats(std::array{value.x, value.y}));
        };
        return set("offset", offset).and_then([&] { return held_->sizes ? set("size", size) : Result<>{}; });
    });
}

void HudEditing::end(bool accepted) {
    if (const std::optional<Held> held = std::exchange(held_, {}); held && held->has_moved) {
        accepted ? workspace_->end_gesture() : workspace_->cancel_gesture();
    }
}

void HudEditing::paint(QPainter& painter, const View& view) const {
    painter.setPen(QPen{colors::accent_text, 1.5});
    for (const PlacedElement& placed : lay_out_hud(workspace_->world(), view)) {
        if (workspace_->selection().contains(placed.element->entity())) {
            painter.drawRect(as_rectangle(placed.rect));
            painter.fillRect(as_rectangle(handle_of(placed)), colors::accent_text);
        }
    }
}

}  // namespace tenon::editor
