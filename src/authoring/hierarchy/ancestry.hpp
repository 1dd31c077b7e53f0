// Queries on the ancestors of live entities.
#pragma once

#include <tenon/entity.hpp>

#include <span>
#include <unordered_set>

namespace tenon {

/// Returns true if the entity or one of its ancestors passes the test. Returns false for an empty handle.
template <class Test>
[[nodiscard]] bool any_self_or_ancestor(Entity entity, const Test& test) {
    while (entity && !test(entity)) {
        entity = entity.parent();
    }
    return bool{entity};
}

[[nodiscard]] inline bool is_at_or_below(const Entity& entity, const std::unordered_set<Entity>& tops) {
    return any_self_or_ancestor(entity, [&tops](const Entity& each) { return tops.contains(each); });
}

/// Returns all ancestors of the entities.
[[nodiscard]] inline std::unordered_set<Entity> ancestors_of(std::span<const Entity> entities) {
    std::unordered_set<Entity> above;
    for (const Entity& entity : entities) {
        Entity parent = entity.parent();
        while (parent && above.insert(parent).second) {
            parent = parent.parent();
        }
    }
    return above;
}

}  // namespace tenon
