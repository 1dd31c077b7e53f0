// A value for a place in a file: what taking a side of a conflict, and reverting a change, both come down to.
#pragma once

#include "document/document.hpp"

namespace tenon {

struct Target {
    std::string entity;  ///< A stored entity's chain. Empty for the file's own keys.
    FieldPath path;      ///< Empty for the whole entity.

    bool operator==(const Target&) const = default;
};

struct Assignment {
    Target target;
    Value value;              ///< Absent to remove what is there.
    bool order_only = false;  ///< The components there take the order that they have in `value`.
};

/// The fields of the entity, or the keys of the file, with the assignment made.
[[nodiscard]] Value assigned(const Value& fields, const Assignment& assignment, Shape shape);

/// What the assignments make of the entities that they concern. One that is gone gets no single values.
[[nodiscard]] IdMap<StoredEntity> assigned(const Document& document, std::span<const Assignment> assignments);

/// Where an entity hangs and how it stands there, which a move changes together.
inline constexpr std::array<std::string_view, 5> placement_fields{"parent", "order", "position", "rotation",
                                                                  "scale"};

}  // namespace tenon
