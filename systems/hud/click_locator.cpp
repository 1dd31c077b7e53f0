// Tells gameplay tests where a player would click a HUD element.
#include "hud/layout.hpp"

#include <tenon/click_locator.hpp>
#include <tenon/registration.hpp>
#include <tenon/text.hpp>
#include <tenon/view.hpp>
#include <tenon/world.hpp>

#include <algorithm>

namespace tenon {
namespace {

bool is_placed_button(const PlacedElement& placed) {
    return std::holds_alternative<const HudButton*>(placed.component);
}

bool is_at_or_below(Entity entity, Entity top) {
    while (entity && entity != top) {
        entity = entity.parent();
    }
    return static_cast<bool>(entity);
}

/// Returns whether `other`, which is drawn later, takes a click on `target` or hides it from the player.
bool obstructs(const PlacedElement& other, const PlacedElement& target, Vec2 pixel) {
    const Entity entity = other.element->entity();
    const bool overlaps = other.rect.contains(pixel);
    if (is_placed_button(other)) {
        // Only the buttons on the highest layer respond, wherever they are.
        return (is_placed_button(target) && other.layer > target.layer) ||
               (overlaps && entity != target.element->entity());
    }
    return overlaps && std::holds_alternative<const HudImage*>(other.component) &&
           other.element->color.a >= 1 && !std::get<const HudImage*>(other.component)->texture &&
           !is_at_or_below(entity, target.element->entity());
}

Result<Vec2> pixel_to_click(const World& world, Entity entity) {
    const View view = game_view(world);
    const std::vector<PlacedElement> placed = lay_out_hud(world, view);
    const bool is_button = entity.has<HudButton>();
    const auto target = std::ranges::find_if(placed, [&](const PlacedElement& each) {
        return each.element->entity() == entity && (!is_button || is_placed_button(each));
    });
    if (target == placed.end()) {
        return fail(entity.active_in_hierarchy() ? "it is hidden, because it is disabled or behind the camera"
                                                 : "it is hidden, because it or an ancestor is inactive");
    }
    const Vec2 least = glm::max(target->rect.corner, 0.0F);
    const Vec2 most =
        glm::min(target->rect.corner + target->rect.size, Vec2(view.size.width, view.size.height));
    if (least.x >= most.x || least.y >= most.y) {
        return fail("it is off the screen, or has no size");
    }
    const Vec2 pixel = (least + most) / 2.0F;
    const auto cover = std::ranges::find_if(
        target + 1, placed.end(), [&](const PlacedElement& each) { return obstructs(each, *target, pixel); });
    if (cover != placed.end()) {
        const std::string name = quote(cover->element->entity().name());
        return fail(cover->rect.contains(pixel)
                        ? concat("it is covered by ", name)
                        : concat("it is covered by a higher layer, which has the button ", name));
    }
    if (world.input().cursor_locked()) {
        return fail("the cursor is locked, so the player has no pointer");
    }
    return pixel;
}

constexpr ClickLocator hud_click_locator{.locate = [](const World& world, Entity entity) {
    return entity.has<HudElement>() ? std::optional{pixel_to_click(world, entity)} : std::nullopt;
}};

}  // namespace

TENON_EXTENSION(ClickLocator, hud_click_locator);

}  // namespace tenon
