#include "authoring/hud/hud_drag.hpp"

#include "authoring/hierarchy/ancestry.hpp"
#include "document/codec.hpp"

#include <tenon/scripting.hpp>

#include <ranges>

namespace tenon {
namespace {

/// Returns the child of `parent` that is the entity or its ancestor.
Entity child_towards(Entity parent, Entity entity) {
    while (entity && entity.parent() != parent) {
        entity = entity.parent();
    }
    return entity;
}

HudInsertion insertion_among(Entity container, std::span<const PlacedElement* const> children,
                             const Vec2& pixel) {
    const auto distance = [&](const PlacedElement* each) {
        return glm::distance(pixel,
                             glm::clamp(pixel, each->rect.corner, each->rect.corner + each->rect.size));
    };
    const auto nearest = std::ranges::min_element(children, {}, distance);
    const PixelRect rect = (*nearest)->rect;
    // The children flow along the axis on which the first two differ most.
    const Vec2 flow =
        children.size() > 1 ? children[1]->rect.center() - children[0]->rect.center() : Vec2{0, 1};
    const int axis = std::abs(flow.x) > std::abs(flow.y) ? 0 : 1;
    const bool is_past = pixel[axis] > rect.center()[axis];
    PixelRect mark = rect;
    mark.corner[axis] += is_past ? rect.size[axis] : 0;
    mark.size[axis] = 0;
    const auto before = is_past == (flow[axis] > 0) ? nearest + 1 : nearest;
    return {{.parent = container,
             .before = before != children.end() ? child_towards(container, (*before)->element->entity())
                                                : Entity{}},
            mark};
}

}  // namespace

std::vector<PlacedElement> shown_hud_elements(Workspace& workspace, const View& view) {
    Hud& hud = *workspace.world().service<Hud>();
    hud.layout().revealed = workspace.world().playing() ? Entity{} : workspace.selection().primary();
    return hud.elements(view);
}

std::optional<HudInsertion> hud_insertion_at(std::span<const PlacedElement> elements, const Vec2& pixel,
                                             Entity moved) {
    const auto front_first = std::views::reverse(elements);
    const auto found = std::ranges::find_if(front_first, [&](const PlacedElement& each) {
        return each.arranges_children && each.visible.contains(pixel) &&
               !is_at_or_below(each.element->entity(), {moved});
    });
    if (found == front_first.end()) {
        return std::nullopt;
    }
    const Entity container = found->element->entity();
    const std::vector<Entity> order = container.children();
    std::vector<const PlacedElement*> children;
    for (const PlacedElement& each : elements) {
        children.insert(children.end(), each.is_arranged && each.container == container ? 1 : 0, &each);
    }
    const auto rank = [&](const PlacedElement* each) {
        return std::ranges::find(order, child_towards(container, each->element->entity()));
    };
    std::ranges::stable_sort(children, {}, rank);
    children.erase(std::ranges::unique(children, {}, rank).begin(), children.end());
    return children.empty()
               ? HudInsertion{{.parent = container}, {found->rect.corner, {found->rect.size.x, 0}}}
               : insertion_among(container, children, pixel);
}

PixelRect HudDrag::handle_of(const PlacedElement& placed) {
    constexpr float side = 10;
    return {.corner = placed.rect.corner + placed.rect.size - side / 2, .size = Vec2{side}};
}

void HudDrag::press(const View& view, const Vec2& pixel) {
    end(true);
    Selection& selection = workspace_->selection();
    const std::vector<PlacedElement> elements = shown_hud_elements(*workspace_, view);
    const auto front_first = std::views::reverse(elements);
    auto hit = std::ranges::find_if(front_first, [&](const PlacedElement& each) {
        return selection.contains(each.element->entity()) && handle_of(each).contains(pixel);
    });
    const bool sizes = hit != front_first.end();
    hit = sizes ? hit : std::ranges::find_if(front_first, [&](const PlacedElement& each) {
        return each.visible.contains(pixel);
    });
    if (hit == front_first.end()) {
        return;
    }
    const HudElement& element = *hit->element;
    Held held{.entity = element.entity(),
              .type = std::string{Reflection::type_of(element)},
              .pressed = pixel,
              .offset = element.offset,
              .size = hit->rect.size / workspace_->world().service<Hud>()->layout().scale(),
              .anchor = element.anchor,
              .rect = hit->rect,
              .neighbours = {hit->frame},
              .is_arranged = hit->is_arranged,
              .sizes = sizes};
    for (const PlacedElement& each : elements) {
        if (each.container == hit->container && each.element->entity() != held.entity) {
            held.neighbours.push_back(each.rect);
        }
    }
    selection.set(held.entity);
    if (held.anchor != Anchor::fill || held.is_arranged) {
        held_ = std::move(held);
    }
}

Vec2 HudDrag::snapped(const Held& held, Vec2 way) {
    for (const int axis : {0, 1}) {
        float least = 5;  // Pixels.
        float correction = 0;
        std::optional<PixelRect> guide;
        for (const auto& [other, own_share, share] : std::views::cartesian_product(
                 held.neighbours, std::array{0.0F, 0.5F, 1.0F}, std::array{0.0F, 0.5F, 1.0F})) {
            const float line = other.corner[axis] + (other.size[axis] * share);
            const float gap =
                line - (held.rect.corner[axis] + (held.rect.size[axis] * own_share) + way[axis]);
            const bool is_pair = held.sizes ? own_share == 1 : (own_share == 0.5F) == (share == 0.5F);
            if (is_pair && std::abs(gap) < least) {
                least = std::abs(correction = gap);
                guide = held.neighbours.front();
                guide->corner[axis] = line;
                guide->size[axis] = 0;
            }
        }
        way[axis] += correction;
        if (guide) {
            guides_.push_back(*guide);
        }
    }
    return way;
}

void HudDrag::drag(const View& view, const Vec2& pixel, bool snaps) {
    if (!held_ || !held_->entity || (!held_->has_moved && glm::distance(pixel, held_->pressed) < 3)) {
        return;
    }
    guides_.clear();
    if (held_->is_arranged && !held_->sizes) {
        insertion_ = hud_insertion_at(shown_hud_elements(*workspace_, view), pixel, held_->entity);
        guides_.insert(guides_.end(), insertion_ ? 1 : 0, insertion_.value_or(HudInsertion{}).mark);
        return;
    }
    if (!std::exchange(held_->has_moved, true)) {
        workspace_->begin_gesture(held_->sizes ? "Resize" : "Move");
    }
    move_or_resize(*held_, snaps ? snapped(*held_, pixel - held_->pressed) : pixel - held_->pressed);
}

void HudDrag::move_or_resize(const Held& held, const Vec2& pixels) {
    const float steps = guides_.empty() ? 1 : 2;  // A centre may be at half a unit.
    const Vec2 way =
        glm::round(pixels / workspace_->world().service<Hud>()->layout().scale() * steps) / steps;
    const Vec2 size = glm::max(glm::round(held.size * 2.0F) / 2.0F + way, Vec2{1});
    // The top left corner stays where it is.
    const Vec2 offset =
        held.offset + (!held.sizes ? way
                       : held.is_arranged
                           ? Vec2{0}
                           : glm::round((size - held.size) * share_of(held.anchor) * 4.0F) / 4.0F);
    std::ignore = workspace_->edit(held.sizes ? "Resize" : "Move", [&](Edit& edit) {
        const auto set = [&](const char* attribute, const Vec2& value) {
            return edit.set(held.entity, {"components", held.type, attribute},
                            encode_floats(std::array{value.x, value.y}));
        };
        return set("offset", offset).and_then([&] { return held.sizes ? set("size", size) : Result<>{}; });
    });
}

void HudDrag::end(bool accepted) {
    guides_.clear();
    const std::optional<Held> held = std::exchange(held_, {});
    const std::optional<HudInsertion> insertion = std::exchange(insertion_, {});
    if (held && held->has_moved) {
        accepted ? workspace_->end_gesture() : workspace_->cancel_gesture();
    } else if (held && insertion && accepted && insertion->location.before != held->entity) {
        std::ignore = workspace_->edit(
            "Reorder", [&](Edit& edit) { return edit.move(std::array{held->entity}, insertion->location); });
    }
}

}  // namespace tenon
