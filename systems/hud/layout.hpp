// Computes where a world's HUD elements are on the screen.
#pragma once

#include <tenon/components/hud.hpp>
#include <tenon/overlay.hpp>

#include <variant>

namespace tenon {

struct PlacedElement {
    /// The elements of one entity are drawn in the order of these types.
    std::variant<const HudImage*, const HudBar*, const HudButton*, const HudText*> component;
    const HudElement* element = nullptr;
    PixelRect rect;
    int layer = 0;
    int depth = 0;

    [[nodiscard]] std::string_view type() const {
        return std::visit([]<class T>(const T* /*unused*/) { return type_name<T>; }, component);
    }
};

/// Returns the number of pixels per HUD unit.
[[nodiscard]] float hud_scale(PixelSize size);

/// Returns an anchor's position, from (0, 0) at the top left to (1, 1) at the bottom right.
[[nodiscard]] Vec2 share_of(Anchor anchor);

struct HudPlacement {
    Vec2 offset{0};
    Vec2 size{0};
};

/// Returns the offset and size that keep an element in place with a different anchor. Returns nothing for the
/// anchors `fill` and `world`, which decide the position themselves, and for an element that is out of view.
[[nodiscard]] std::optional<HudPlacement> placement_for(const HudElement& element, Anchor anchor,
                                                        const View& view);

/// Returns the visible elements, from back to front.
[[nodiscard]] std::vector<PlacedElement> lay_out_hud(const World& world, const View& view);

}  // namespace tenon
