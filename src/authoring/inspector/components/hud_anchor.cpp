#include "authoring/inspector/components/hud_anchor.hpp"

#include "authoring/workspace.hpp"
#include "document/codec.hpp"
#include "hud/layout.hpp"

namespace tenon {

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
