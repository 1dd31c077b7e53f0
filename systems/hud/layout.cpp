#include "hud/layout.hpp"

#include <tenon/world.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

/// Returns the entity's element within which its children are placed, even if that element is disabled.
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

struct Frame {
    PixelRect rect;
    int layer = 0;
    int depth = 0;
};

std::optional<Frame> frame_within(const HudElement& element, const Frame& outer, const View& view) {
    return place_within(element, outer.rect, view).transform([&](const PixelRect& rect) {
        return Frame{.rect = rect,
                     .layer = outer.layer + std::clamp(element.layer, -10'000, 10'000),
                     .depth = outer.depth + 1};
    });
}

/// Returns the frame of the nearest ancestor that has a HUD element, or the screen's frame if there is none.
std::optional<Frame> frame_around(const Entity& entity, const View& view) {
    std::vector<const HudElement*> chain;
    for (Entity above = entity.parent(); above; above = above.parent()) {
        if (const HudElement* element = frame_on(above)) {
            chain.push_back(element);
        }
    }
    std::optional<Frame> frame = Frame{.rect = {.size = Vec2(view.size.width, view.size.height)}};
    for (const HudElement* element : std::views::reverse(chain)) {
        frame = frame.and_then([&](const Frame& outer) { return frame_within(*element, outer, view); });
    }
    return frame;
}

template <class T>
void place_each(const World& world, const View& view, std::vector<PlacedElement>& placed) {
    world.each<const T>([&](Entity entity, const T& component) {
        if (const std::optional<Frame> frame = frame_around(entity, view).and_then([&](const Frame& outer) {
                return frame_within(component, outer, view);
            })) {
            placed.push_back({&component, &component, frame->rect, frame->layer, frame->depth});
        }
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

std::optional<HudPlacement> placement_for(const HudElement& element, Anchor anchor, const View& view) {
    const std::optional<Frame> frame =
        anchor < Anchor::fill ? frame_around(element.entity(), view) : std::nullopt;
    const std::optional<PixelRect> rect = frame ? place_within(element, frame->rect, view) : std::nullopt;
    if (!frame || !rect) {
        return std::nullopt;
    }
    const Vec2 share = share_of(anchor);
    const Vec2 offset = rect->corner + rect->size * share - (frame->rect.corner + frame->rect.size * share);
    const auto in_units = [&](const Vec2& pixels) {
        return glm::round(pixels / hud_scale(view.size) * 2.0F) / 2.0F;
    };
    return HudPlacement{.offset = in_units(offset),
                        .size = element.anchor == Anchor::fill ? in_units(rect->size) : element.size};
}

std::vector<PlacedElement> lay_out_hud(const World& world, const View& view) {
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
