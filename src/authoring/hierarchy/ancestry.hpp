// Questions about what lies above live entities.
#pragma once

#include <tenon/entity.hpp>

#include <span>
#include <unordered_set>

namespace tenon {

/// Whether the entity, or one above it, passes the test. False for an empty one.
template <class Test>
[[nodiscard]] bool any_upwards(Entity entity, const Test& test) {
    while (entity && !test(entity)) {
        entity = entity.parent();
    }
    return bool{entity};
}

[[nodiscard]] inline bool is_at_or_below(const Entity& entity, const std::unordered_set<Entity>& tops) {
    return any_upwards(entity, [&tops](const Entity& each) { return tops.contains(each); });
}

/// All that lie above any of them.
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
