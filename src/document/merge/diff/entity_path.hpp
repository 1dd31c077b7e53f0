// Names an entity by its path in the hierarchy, such as "Hall/Table/Lamp", for text that the user reads.
#pragma once

#include <tenon/text.hpp>

#include <optional>
#include <string>

namespace tenon {

/// A longer path is shortened to its last names, as in "…/Table/Lamp". This also ends a cycle of parents.
inline constexpr int most_names_in_path = 6;

/// `name_of(node)` returns a node's name. `parent_of(node)` returns its parent, or nothing for a root.
template <class Node, class NameOf, class ParentOf>
[[nodiscard]] std::string entity_path(const Node& node, NameOf name_of, ParentOf parent_of) {
    std::string path = name_of(node);
    std::optional<Node> above = parent_of(node);
    for (int names = 1; above && names < most_names_in_path; ++names) {
        path = concat(name_of(*above), '/', path);
        above = parent_of(*above);
    }
    return above ? concat("…/", path) : path;
}

}  // namespace tenon
