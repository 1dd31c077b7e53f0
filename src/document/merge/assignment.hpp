// Sets one value at a path in a file. Resolving a conflict and reverting a change are both lists of these
// assignments.
#pragma once

#include "document/document.hpp"

namespace tenon {

struct Target {
    std::string entity;  ///< The id chain of a stored entity. Empty for the file's top-level keys.
    FieldPath path;      ///< Empty for the whole entity.

    bool operator==(const Target&) const = default;
};

struct Assignment {
    Target target;
    Value value;              ///< Absent to remove the value at the target.
    bool order_only = false;  ///< If true, only reorders the target's components to match `value`.
};

/// Returns an entity's fields, or a file's top-level keys, with the assignment applied.
[[nodiscard]] Value assigned(const Value& fields, const Assignment& assignment, Shape shape);

/// Returns the entities that the assignments change, with the changes applied. An assignment to a field of a
/// deleted entity is ignored.
[[nodiscard]] IdMap<StoredEntity> assigned(const Document& document, std::span<const Assignment> assignments);

/// The fields that give an entity's place in the hierarchy and its transform. A move changes them together.
inline constexpr std::array<std::string_view, 5> placement_fields{"parent", "order", "position", "rotation",
                                                                  "scale"};

}  // namespace tenon
