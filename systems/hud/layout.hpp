// Where a world's HUD elements lie in a picture.
#pragma once

#include <tenon/components/hud.hpp>
#include <tenon/overlay.hpp>

#include <variant>

namespace tenon {

struct PlacedElement {
    /// On one entity they are drawn in this order.
    std::variant<const HudImage*, const HudBar*, const HudButton*, const HudText*> component;
    const HudElement* element = nullptr;
    PixelRect rect;
    int layer = 0;
    int depth = 0;

    [[nodiscard]] std::string_view type() const {
        return std::visit([]<class T>(const T* /*unused*/) { return type_name<T>; }, component);
    }
};

/// Pixels for each unit of the HUD.
[[nodiscard]] float hud_scale(PixelSize size);

/// Where an anchor lies, from (0, 0) at the top left to (1, 1).
[[nodiscard]] Vec2 share_of(Anchor anchor);

struct HudPlacement {
    Vec2 offset{0};
    Vec2 size{0};
};

/// The values with which an element stays where it is under another anchor. Empty for `fill` and `world`,
/// which decide the place themselves, and for an element that is out of sight.
[[nodiscard]] std::optional<HudPlacement> placement_for(const HudElement& element, Anchor anchor,
                                                        const View& view);

/// Those that are shown, from the back to the front.
[[nodiscard]] std::vector<PlacedElement> lay_out_hud(const World& world, const View& view);

}  // namespace tenon
