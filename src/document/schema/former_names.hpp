// Translates the former names of types, attributes, enumerators and calls to their current names.
//
// The translation is applied to each level of a document every time the document is resolved. So the file,
// its overrides and the undo history can all keep the old names, and a branch without the rename can still
// read them. If a value has both names, the current one is used and the former one is kept but ignored.
#pragma once

#include "document/schema/schema.hpp"

namespace tenon {

/// Returns an entity's fields with the names in its kind, components and overrides updated. Returns the same
/// value if it has no former names.
[[nodiscard]] Value adopt_former_names(const Value& fields, const Schema& schema);

[[nodiscard]] Value adopt_former_names(const Value& value, const ValueSchema& type);

/// Returns the attribute that the member `name` of `values` belongs to, matching by current or former name.
/// Returns null if there is none.
[[nodiscard]] const AttributeSchema* claimant(const ValueSchema& type, const Value& values,
                                              std::string_view name);

/// Returns the alternative that `values` specifies. An override may specify none, in which case this is the
/// first alternative that has all of its members. Returns null if there is no match.
[[nodiscard]] const ValueSchema* alternative_claiming(const ValueSchema& variant, const Value& values);

/// Like the claimant() above, for a type name among the members of `types`.
[[nodiscard]] const TypeSchema* claimant(const Schema& schema, const Value& types, std::string_view name);

}  // namespace tenon
