// Paths to values inside an entity. Documents and live worlds use the same paths.
//
// A path is one of {"name"}, {"active"}, {"position"}, {"rotation"}, {"scale"}, {"components", TYPE,
// ATTRIBUTE} and {"kind", TYPE, ATTRIBUTE}. It may continue into a struct or variant by member name, into a
// map by saved key, and into a list or vector by index. An optional adds no key.
#pragma once

#include "document/schema/schema.hpp"
#include "document/shape.hpp"

#include <tenon/diagnostic.hpp>

namespace tenon {

/// Returns an entity's fields as a world would have them, with defaults in place of missing and invalid
/// values. Unknown types and unknown attributes are left unchanged.
[[nodiscard]] Value effective_fields(const Value& fields, const Schema& schema);

struct FieldEdit {
    FieldPath path;
    Value value;  ///< Absent to reset the value. A removal mark removes a map entry.
};

/// Converts an edit to the form that files and overrides store, in which a vector or a list is set as a
/// whole. Fails if the path does not exist in `fields`, or if the value would not load.
[[nodiscard]] Result<FieldEdit> whole_value_edit(FieldEdit edit, const Value& fields, const Schema& schema);

}  // namespace tenon
