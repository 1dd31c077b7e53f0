// Tells gameplay tests where a player would click a HUD element.
#include "hud/hud.hpp"

#include <tenon/click_locator.hpp>
#include <tenon/registration.hpp>
#include <tenon/text.hpp>
#include <tenon/view.hpp>
#include <tenon/world.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

/// Returns the part that takes the entity's input, or else any that is shown. It is null if there is none.
const TreePart* shown_part_of(const HudTree& tree, Entity entity) {
    const std::size_t node = tree.find(entity);
    const TreePart* found = nullptr;
    for (const TreePart& part :
         node != no_hud_node ? tree.parts_of(tree.nodes[node]) : std::span<const TreePart>{}) {
        const bool is_wanted = part.is_shown && (part.role.focusable || !entity.has<HudButton>());
        found = is_wanted && (found == nullptr || (part.role.focusable && !found->role.focusable)) ? &part
                                                                                                   : found;
    }
    return found;
}

/// Returns whether `other`, which is drawn later, takes a click on `target` or hides it from the player.
bool obstructs(const HudLayoutEngine& layout, const TreePart& other, const TreePart& target, Vec2 point) {
    const TreeNode& node = layout.tree.nodes[other.node];
    if (other.node == target.node && other.role.takes_pointer) {
        return false;
    }
    const bool overlaps = layout.input_rect_of(other).contains(point) && node.clip.contains(point);
    if (other.role.takes_pointer && !node.traits.disabled) {
        // Only the highest layer responds, wherever its controls are.
        return overlaps || (other.role.focusable && target.role.focusable && other.layer > target.layer);
    }
    const auto* image = dynamic_cast<const HudImage*>(other.element);
    return overlaps && image != nullptr && image->color.a * node.traits.opacity >= 1 && !image->texture &&
           !layout.tree.is_at_or_below(other.node, target.node);
}

Result<Vec2> pixel_to_click(const World& world, Entity entity) {
    Hud& hud = *world.service<Hud>();
    hud.refresh();
    const HudLayoutEngine& layout = hud.layout();
    const HudTree& tree = layout.tree;
    const TreePart* target = shown_part_of(tree, entity);
    if (target == nullptr) {
        return fail(
            entity.active_in_hierarchy()
                ? "it is hidden, because it is disabled, behind the camera, or in a closed dialog or tab"
                : "it is hidden, because it or an ancestor is inactive");
    }
    const PixelRect on_screen =
        layout.input_rect_of(*target).within({.size = layout.context_of(*target).screen_size});
    const PixelRect visible = on_screen.within(tree.nodes[target->node].clip);
    if (visible.size.x <= 0 || visible.size.y <= 0) {
        return fail(on_screen.size.x > 0 && on_screen.size.y > 0 ? "it is scrolled out of view"
                                                                 : "it is off the screen, or has no size");
    }
    const Vec2 point = visible.center();
    const auto order =
        std::views::transform(layout.order(), [&](std::size_t index) { return &tree.parts[index]; });
    const auto cover =
        std::ranges::find_if(std::ranges::find(order, target) + 1, order.end(),
                             [&](const TreePart* each) { return obstructs(layout, *each, *target, point); });
    if (cover != order.end()) {
        const std::string name = quote(tree.nodes[(*cover)->node].entity.name());
        return fail(layout.input_rect_of(**cover).contains(point)
                        ? concat("it is covered by ", name)
                        : concat("it is covered by a higher layer, which has the button ", name));
    }
    if (world.input().cursor_locked()) {
        return fail("the cursor is locked, so the player has no pointer");
    }
    return point * layout.scale();
}

constexpr ClickLocator hud_click_locator{.locate = [](const World& world, Entity entity) {
    return entity.has<HudElement>() ? std::optional{pixel_to_click(world, entity)} : std::nullopt;
}};

}  // namespace

TENON_EXTENSION(ClickLocator, hud_click_locator);

}  // namespace tenon
