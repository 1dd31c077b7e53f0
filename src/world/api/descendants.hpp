// Finds the entities below a record, for Entity and for Scene, whose roots are the children of a record too.
// A null record has none.
#pragma once

#include "world/entities/entity_record.hpp"

namespace tenon {

[[nodiscard]] inline std::vector<Entity> children_of(const EntityRecord* parent) {
    std::vector<Entity> children;
    for (EntityRecord* child = parent != nullptr ? parent->first_child : nullptr; child != nullptr;
         child = child->next_sibling) {
        children.push_back(child->handle());
    }
    return children;
}

/// Returns the first descendant with that name, in hierarchy order.
[[nodiscard]] inline Entity find_below(const EntityRecord* top, std::string_view name) {
    EntityRecord* record = top != nullptr ? top->first_child : nullptr;
    while (record != nullptr && record->name.text() != name) {
        record = record->next_below(*top);
    }
    return record != nullptr ? record->handle() : Entity{};
}

}  // namespace tenon
