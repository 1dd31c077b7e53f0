#include "hud/tree.hpp"

#include <tenon/scripting.hpp>
#include <tenon/world.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

std::optional<int> built_in_rank(TypeKey key) {
    constexpr std::array keys{type_key<HudImage>, type_key<HudBar>, type_key<HudButton>, type_key<HudText>};
    const auto* const found = std::ranges::find(keys, key);
    return found != keys.end() ? std::optional{static_cast<int>(found - keys.begin())} : std::nullopt;
}

/// Orders the parts of one entity: containers, other elements, the built-in ones, and modifiers.
int rank_in_entity(const TreePart& part) {
    return part.element == nullptr ? 9 : part.built_in.value_or(part.arranges_children ? -2 : -1);
}

}  // namespace

bool HudTree::follow() {
    const std::uint64_t revision = world_->structure_revision();
    if (std::exchange(revision_, revision) == revision && !is_stale_) {
        return false;
    }
    if (!feed_ && !world_->entities_with<HudElement>().empty()) {
        feed_ = world_->watch<HudElement, HudModifier>();
    }
    // Most changes to a world's structure are elsewhere. The feed does not list a new order of siblings,
    // which is mostly the editor's work.
    const bool has_changed =
        feed_ && (std::ranges::any_of(feed_->take(), &EntityChange::edited) || !world_->playing());
    if (!std::exchange(is_stale_, false) && !has_changed) {
        return false;
    }
    rebuild();
    return true;
}

void HudTree::rebuild() {
    std::vector<const HudBehavior*> behaviors = world_->extensions<HudBehavior>();
    std::ranges::stable_sort(behaviors, std::greater{},
                             [](const HudBehavior* each) { return each->type().size; });
    PartsByEntity found;
    std::vector<Entity> entities;
    for (const HudBehavior* behavior : behaviors) {
        const HudBehavior::Type type = behavior->type();
        for (std::size_t age = 0; const Entity entity : Reflection::entities_with(*world_, type.key)) {
            Plugin* component =
                entity.active_in_hierarchy() ? Reflection::find(entity, type.key, false) : nullptr;
            if (component != nullptr &&
                !std::ranges::contains(found[entity], component, &TreePart::component)) {
                entities.push_back(entity);
                found[entity].push_back({.component = component,
                                         .element = dynamic_cast<const HudElement*>(component),
                                         .behavior = behavior,
                                         .built_in = built_in_rank(type.key),
                                         .age = age++,
                                         .arranges_children = type.arranges_children});
            }
        }
    }

    nodes.clear();
    parts.clear();
    indices_.clear();
    for (const Entity entity : entities) {
        Entity root = entity;
        for (Entity above = indices_.contains(entity) ? Entity{} : entity; above; above = above.parent()) {
            root = found.contains(above) ? above : root;
        }
        if (!indices_.contains(root)) {
            add_subtree(root, found);
        }
    }
}

void HudTree::add_subtree(Entity root, PartsByEntity& found) {
    const std::size_t first = nodes.size();
    for (Entity entity = root; entity; entity = entity.next_below(root)) {
        const auto own = found.find(entity);
        if (own == found.end()) {
            continue;
        }
        Entity above = entity == root ? Entity{} : entity.parent();
        while (above && !indices_.contains(above)) {
            above = above.parent();
        }
        std::ranges::stable_sort(own->second, {}, rank_in_entity);
        std::ranges::for_each(own->second, [this](TreePart& part) { part.node = nodes.size(); });
        indices_.emplace(entity, nodes.size());
        nodes.push_back({.entity = entity,
                         .parent = find(above),
                         .end = nodes.size() + 1,
                         .first_part = parts.size(),
                         .end_part = parts.size() + own->second.size()});
        parts.append_range(own->second);
    }
    for (const TreeNode& node : std::span{nodes}.subspan(first + 1) | std::views::reverse) {
        nodes[node.parent].end = std::max(nodes[node.parent].end, node.end);
    }
}

}  // namespace tenon
