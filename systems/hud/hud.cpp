#include "hud/hud.hpp"

#include <tenon/world.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {

void Hud::refresh() {
    if (!std::exchange(is_busy_, true)) {
        // Finding the camera is not free, and most worlds have no HUD.
        if (layout_.has_work()) {
            layout_.update(game_view(*world_));
        }
        is_busy_ = false;
    }
}

void Hud::update() {
    refresh();
    router_.update();
}

void Hud::paint(OverlayCanvas& canvas, const TreePart& part, bool on_top) const {
    const TreeNode& node = layout_.tree.nodes[part.node];
    // Shadows and overflowing text reach a little beyond an element.
    const Vec2 shown = node.clip == no_clipping ? Vec2{1} : part.rect.inset(Vec2{-40}).within(node.clip).size;
    if (node.traits.opacity > 0 && (on_top || (shown.x > 0 && shown.y > 0))) {
        HudPainter painter{canvas, router_.context_of(part), on_top ? no_clipping : node.clip, node.extent};
        HudLayoutEngine::guarded(part, "paint",
                                 [&] { part.behavior->paint_any(*part.component, painter, on_top); });
    }
}

void Hud::paint(OverlayCanvas& canvas) {
    is_busy_ = true;
    layout_.update(canvas.view());
    const HudTree& tree = layout_.tree;
    for (const bool on_top : {false, true}) {
        for (const std::size_t index : layout_.order()) {
            if (const TreePart& part = tree.parts[index]; tree.nodes[part.node].traits.on_top == on_top) {
                paint(canvas, part, false);
            }
        }
    }
    for (const Entity entity :
         {router_.focus(), router_.hovered() != router_.focus() ? router_.hovered() : Entity{}}) {
        if (const std::size_t node = tree.find(entity); node != no_hud_node) {
            for (const TreePart& part :
                 std::views::filter(tree.parts_of(tree.nodes[node]), &TreePart::is_shown)) {
                paint(canvas, part, true);
            }
        }
    }
    is_busy_ = false;
}

std::vector<PlacedElement> Hud::elements(const View& view) {
    layout_.update(view);
    const HudTree& tree = layout_.tree;
    std::vector<PlacedElement> placed;
    for (const std::size_t index : layout_.order()) {
        const TreePart& part = tree.parts[index];
        const TreeNode& node = tree.nodes[part.node];
        if (part.element != nullptr) {
            placed.push_back(
                {.element = part.element,
                 .rect = in_pixels(part.rect),
                 .visible = in_pixels(part.rect.within(node.clip)),
                 .frame = in_pixels(layout_.frame_around(node)),
                 .container = node.parent != no_hud_node ? tree.nodes[node.parent].entity : Entity{},
                 .is_arranged = node.is_arranged,
                 .arranges_children = part.arranges_children});
        }
    }
    return placed;
}

std::optional<PixelRect> Hud::rect_of(Entity element) {
    refresh();
    const HudTree& tree = layout_.tree;
    const std::size_t node = tree.find(element);
    for (const TreePart& part :
         node != no_hud_node ? tree.parts_of(tree.nodes[node]) : std::span<const TreePart>{}) {
        if (part.is_shown && part.element != nullptr) {
            return in_pixels(part.rect);
        }
    }
    return std::nullopt;
}

Entity Hud::element_at(const Vec2& pixel) {
    refresh();
    const Vec2 point = pixel / layout_.scale();
    for (const std::size_t index : std::views::reverse(layout_.order())) {
        const TreePart& part = layout_.tree.parts[index];
        const TreeNode& node = layout_.tree.nodes[part.node];
        if (part.element != nullptr && node.traits.opacity > 0 && !node.traits.on_top &&
            part.rect.contains(point) && node.clip.contains(point)) {
            return node.entity;
        }
    }
    return {};
}

Entity Hud::under_pointer() {
    return world_->input().cursor_locked() ? Entity{} : element_at(world_->input().mouse_position());
}

float Hud::scale() {
    const Vec2 size = world_->input().screen_size();
    return hud_scale({static_cast<int>(size.x), static_cast<int>(size.y)}, layout_.reference_size);
}

}  // namespace tenon
