// Addresses a value within an entity, the same for documents and for live worlds.
//
// A path is one of: {"name"}, {"active"}, {"position"}, {"rotation"}, {"scale"}, or {"components", TYPE,
// ATTRIBUTE} and {"kind", TYPE, ATTRIBUTE}. It may go on into structs and variants by name, into maps by
// the saved key, and into lists and vectors by index. An optional adds no key.
#pragma once

#include "document/schema/schema.hpp"
#include "document/shape.hpp"

#include <tenon/diagnostic.hpp>

namespace tenon {

/// An entity's fields as a world would hold them: with every default filled in, and no value of a wrong type.
/// Unknown types and unclaimed values are as they were.
[[nodiscard]] Value effective_fields(const Value& fields, const Schema& schema);

struct FieldEdit {
    FieldPath path;
    Value value;  ///< Absent to reset it. A removal mark removes an entry of a map.
};

/// The same edit in the unit that files and overrides hold: vectors and lists whole. Refuses a path that
/// leads nowhere in `fields`, and a value that would not load.
[[nodiscard]] Result<FieldEdit> whole_value_edit(FieldEdit edit, const Value& fields, const Schema& schema);

}  // namespace tenon
