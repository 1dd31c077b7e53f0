#include "hud/layout.hpp"

#include "world/live_world.hpp"

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

/// The one within which an entity's children are placed, enabled or not.
const HudElement* frame_on(const Entity& entity) {
    const std::array<const HudElement*, 4> elements{entity.read<HudImage>(), entity.read<HudBar>(),
                                                    entity.read<HudButton>(), entity.read<HudText>()};
    const auto* const found =
        std::ranges::find_if(elements, [](const auto* each) { return each != nullptr; });
    return found != elements.end() ? *found : nullptr;
}

std::optional<PixelRect> place_within(const HudElement& element, const PixelRect& frame, const View& view) {
    const float scale = hud_scale(view.size);
    const Vec2 offset = element.offset * scale;
    const Vec2 size = glm::max(element.size * scale, 0.0F);
    if (element.anchor == Anchor::fill) {
        return PixelRect{.corner = frame.corner + offset, .size = glm::max(frame.size - 2.0F * offset, 0.0F)};
    }
    const Vec2 share = share_of(element.anchor);
    const std::optional<Vec2> point = element.anchor == Anchor::world
                                          ? view.to_screen(element.transform().world_position())
                                          : frame.corner + frame.size * share;
    return point.transform(
        [&](const Vec2& at) { return PixelRect{.corner = at + offset - size * share, .size = size}; });
}

template <class T>
void place_each(const LiveWorld& world, const View& view, std::vector<PlacedElement>& placed) {
    std::vector<const HudElement*> chain;
    world.each<T>([&](Entity entity, const T& component) {
        chain.assign({&component});
        for (Entity above = entity.parent(); above; above = above.parent()) {
            if (const HudElement* frame = frame_on(above)) {
                chain.push_back(frame);
            }
        }
        PixelRect rect{.size = Vec2(view.size.width, view.size.height)};
        int layer = 0;
        for (const HudElement* element : std::views::reverse(chain)) {
            const std::optional<PixelRect> inner = place_within(*element, rect, view);
            if (!inner) {
                return;
            }
            rect = *inner;
            layer += std::clamp(element->layer, -10'000, 10'000);
        }
        placed.push_back({&component, &component, rect, layer, static_cast<int>(chain.size())});
    });
}

}  // namespace

float hud_scale(PixelSize size) {
    return std::min(static_cast<float>(size.width) / 1280, static_cast<float>(size.height) / 720);
}

Vec2 share_of(Anchor anchor) {
    const int index = std::to_underlying(anchor < Anchor::fill ? anchor : Anchor::center);
    return Vec2{glm::ivec2{index % 3, index / 3}} / 2.0F;
}

std::vector<PlacedElement> lay_out_hud(const LiveWorld& world, const View& view) {
    std::vector<PlacedElement> placed;
    place_each<HudImage>(world, view, placed);
    place_each<HudBar>(world, view, placed);
    place_each<HudButton>(world, view, placed);
    place_each<HudText>(world, view, placed);
    std::ranges::stable_sort(placed, {},
                             [](const PlacedElement& each) { return std::pair{each.layer, each.depth}; });
    return placed;
}

}  // namespace tenon
