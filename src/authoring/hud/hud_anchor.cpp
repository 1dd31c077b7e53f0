#include "authoring/hud/hud_anchor.hpp"

#include "authoring/hud/new_elements.hpp"
#include "document/codec.hpp"
#include "hud/hud.hpp"

namespace tenon {

namespace {

struct HudPlacement {
    Vec2 offset{0};
    Vec2 size{0};
};

/// Returns the offset and size that keep an element in place with a different anchor. Returns nothing for an
/// element that is out of view, or that its container places.
std::optional<HudPlacement> placement_for(const HudElement& element, Anchor anchor, const View& view) {
    Hud& hud = *element.world().service<Hud>();
    const std::vector<PlacedElement> all = hud.elements(view);
    const auto placed = std::ranges::find(all, &element, &PlacedElement::element);
    if (placed == all.end() || placed->is_arranged) {
        return std::nullopt;
    }
    const Vec2 share = share_of(anchor);
    const Vec2 offset =
        placed->rect.corner + placed->rect.size * share - (placed->frame.corner + placed->frame.size * share);
    const auto in_units = [&](const Vec2& pixels) {
        return glm::round(pixels / hud.layout().scale() * 2.0F) / 2.0F;
    };
    return HudPlacement{.offset = in_units(offset),
                        .size = element.anchor == Anchor::fill ? in_units(placed->rect.size) : element.size};
}

}  // namespace

Result<> fit_to_new_image(Workspace& workspace, Edit& edit, const Entity& entity, const FieldPath& path,
                          const Value& value) {
    const auto* element = dynamic_cast<const HudImage*>(
        path.size() == 3 && path[2] == "texture" ? HierarchyNode{entity}.plugin(path[1]) : nullptr);
    const AssetRef image = decode_asset(value).value_or(AssetRef{});
    const bool is_untouched = element != nullptr && !element->texture && element->size == HudImage{}.size;
    return is_untouched && image
               ? edit.set(entity, {path[0], path[1], "size"}, hud_size_for_image(workspace, image))
               : Result<>{};
}

Result<> compensate_for_anchor(Workspace& workspace, Edit& edit, const Entity& entity, const FieldPath& path,
                               const Value& value) {
    // In the order of the Anchor enum. The other anchors, `fill` and `world`, determine the position
    // themselves.
    constexpr std::array<std::string_view, 9> points{
        "top_left", "top", "top_right", "left", "center", "right", "bottom_left", "bottom", "bottom_right"};
    const auto* const point = std::ranges::find(points, value.text());
    const auto* element = dynamic_cast<const HudElement*>(
        path.size() == 3 && path[2] == "anchor" ? HierarchyNode{entity}.plugin(path[1]) : nullptr);
    if (element == nullptr || point == points.end()) {
        return {};
    }
    const auto anchor = static_cast<Anchor>(point - points.begin());
    const View view = game_view(workspace.world());
    const std::optional<HudPlacement> placement = placement_for(*element, anchor, view);
    if (!placement) {
        return {};
    }
    const auto* text = dynamic_cast<const HudText*>(element);
    if (const float across = share_of(element->anchor).x;
        text != nullptr && text->alignment == TextAlignment::automatic && across != share_of(anchor).x) {
        constexpr std::array sides{"left", "center", "right"};
        if (Result<> kept = edit.set(entity, {path[0], path[1], "alignment"},
                                     Value::string(sides.at(static_cast<std::size_t>(2 * across))));
            !kept) {
            return kept;
        }
    }
    const auto set = [&](const char* attribute, const Vec2& before, const Vec2& after) {
        return before == after ? Result<>{}
                               : edit.set(entity, {path[0], path[1], attribute},
                                          encode_floats(std::array{after.x, after.y}));
    };
    return set("offset", element->offset, placement->offset).and_then([&] {
        return set("size", element->size, placement->size);
    });
}

}  // namespace tenon
