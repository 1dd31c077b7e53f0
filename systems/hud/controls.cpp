#include "hud/controls.hpp"

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

using Control = HudControls::Control;

/// Returns infinity if `to` is not in that direction.
float cost_of_move(const Control& from, const Control& to, const Vec2& direction) {
    const Vec2 way = to.rect.center() - from.rect.center();
    const Vec2 side{-direction.y, direction.x};
    const float ahead = glm::dot(way, direction);
    const float aside = std::abs(glm::dot(way, side));
    if (from.is_built_in && to.is_built_in) {
        return ahead > 1 ? ahead + (3 * aside) : HUGE_VALF;
    }
    // Widgets differ much in size, so the gaps between them count, and not their centres.
    const Vec2 reach = (from.rect.size + to.rect.size) / 2.0F;
    const float gap = ahead - glm::dot(reach, glm::abs(direction));
    const float gap_aside = std::max(aside - glm::dot(reach, glm::abs(side)), 0.0F);
    const bool leaves_row = direction.y == 0 && gap_aside > 0;
    return gap > -1 && !leaves_row ? gap + (gap_aside / 100) + (aside / 1000) + (gap_aside > 0 ? 20.0F : 0.0F)
                                   : HUGE_VALF;
}

}  // namespace

HudControls::HudControls(const HudLayoutEngine& layout) : tree_(&layout.tree) {
    std::vector<std::size_t> focusable_nodes;
    for (const std::size_t index : std::views::reverse(layout.order())) {
        const TreePart& part = tree_->parts[index];
        const TreeNode& node = tree_->nodes[part.node];
        if (part.layer < layer_) {
            break;
        }
        const bool takes_input = !node.traits.disabled && node.traits.opacity > 0 &&
                                 (part.role.focusable || part.role.takes_pointer);
        layer_ = node.traits.is_modal || (takes_input && part.role.focusable) ? part.layer : layer_;
        is_modal_ = is_modal_ || node.traits.is_modal;
        if (takes_input) {
            controls_.push_back(
                {node.entity, part.node, layout.input_rect_of(part), part.role, part.built_in.has_value()});
            // Its descendants have come before it.
            const auto is_below = [&](std::size_t other) { return tree_->is_at_or_below(other, part.node); };
            HudRole& role = controls_.back().role;
            role.focusable =
                role.focusable && (!role.yields_focus || std::ranges::none_of(focusable_nodes, is_below));
            focusable_nodes.insert(focusable_nodes.end(), role.focusable ? 1 : 0, part.node);
        }
    }
    std::ranges::reverse(controls_);
}

bool HudControls::has_widgets() const {
    return std::ranges::any_of(controls_,
                               [](const Control& each) { return each.role.focusable && !each.is_built_in; });
}

const Control* HudControls::focusable(Entity entity) const {
    const auto found = std::ranges::find_if(
        controls_, [&](const Control& each) { return each.role.focusable && each.entity == entity; });
    return found != controls_.end() ? &*found : nullptr;
}

const Control* HudControls::at(const Vec2& point) const {
    for (const Control& each : std::views::reverse(controls_)) {
        const TreeNode& node = tree_->nodes[each.node];
        if (each.role.takes_pointer && !node.traits.on_top && each.rect.contains(point) &&
            node.clip.contains(point)) {
            return &each;
        }
    }
    return nullptr;
}

std::vector<const Control*> HudControls::in_hierarchy_order() const {
    std::vector<const Control*> ordered;
    for (const Control& each : controls_) {
        ordered.insert(ordered.end(), each.role.focusable ? 1 : 0, &each);
    }
    std::ranges::stable_sort(ordered, {}, &Control::node);
    ordered.erase(std::ranges::unique(ordered, {}, &Control::node).begin(), ordered.end());
    return ordered;
}

const Control* HudControls::eager() const {
    const auto found = std::ranges::find_if(
        controls_, [](const Control& each) { return each.role.focusable && each.role.takes_focus; });
    return found != controls_.end() ? &*found : is_modal_ ? next({}, false) : nullptr;
}

const Control* HudControls::next(Entity from, bool backwards) const {
    std::vector<const Control*> ordered = in_hierarchy_order();
    if (backwards) {
        std::ranges::reverse(ordered);
    }
    const auto current = std::ranges::find(ordered, from, &Control::entity);
    return ordered.empty() ? nullptr : ordered.end() - current > 1 ? current[1] : ordered.front();
}

const Control* HudControls::nearest(const Control& from, const Vec2& direction, std::size_t inside) const {
    const Control* best = nullptr;
    float least = HUGE_VALF;
    for (const Control& each : controls_) {
        const Vec2 shown = each.rect.within(tree_->nodes[each.node].clip).size;
        const bool is_candidate = inside != no_hud_node ? tree_->is_at_or_below(each.node, inside)
                                                        : each.is_built_in || (shown.x > 0 && shown.y > 0);
        if (const float cost =
                each.role.focusable && is_candidate ? cost_of_move(from, each, direction) : HUGE_VALF;
            cost < least) {
            least = cost;
            best = &each;
        }
    }
    return best;
}

const Control* HudControls::neighbour(Entity from, const Vec2& direction) const {
    const Control* start = focusable(from);
    if (start == nullptr) {
        const std::vector<const Control*> all = in_hierarchy_order();
        return all.empty() ? nullptr : std::ranges::min(all, {}, [](const Control* each) {
            return std::pair{each->rect.corner.y, each->rect.corner.x};
        });
    }
    // What has been scrolled out of view comes before what is beside the scroll view.
    for (std::size_t above = tree_->nodes[start->node].parent; above != no_hud_node;
         above = tree_->nodes[above].parent) {
        if (const Control* found =
                tree_->nodes[above].traits.clips ? nearest(*start, direction, above) : nullptr) {
            return found;
        }
    }
    return nearest(*start, direction, no_hud_node);
}

}  // namespace tenon
