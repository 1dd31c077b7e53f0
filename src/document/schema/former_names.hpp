// Reads old values under the names that their types, attributes and enumerators have now.
//
// It is applied to what a document says, level by level, each time the document is resolved. So the file, its
// overrides and the undo history may all go on holding the old names, and a branch without the rename still
// reads them. Where a value has both names, the current one counts and the other stays unclaimed.
#pragma once

#include "document/schema/schema.hpp"

namespace tenon {

/// An entity's fields, with its kind, components and overrides renamed. The same value if nothing is old.
[[nodiscard]] Value adopt_former_names(const Value& fields, const Schema& schema);

[[nodiscard]] Value adopt_former_names(const Value& value, const ValueSchema& type);

/// What `name` stands for among the members of `values`: an attribute that has or had that name, or null.
[[nodiscard]] const AttributeSchema* claimant(const ValueSchema& type, const Value& values,
                                              std::string_view name);

/// The alternative that `values` names. An override may name none, and then this is the first alternative
/// that claims all of its members. Null if there is none.
[[nodiscard]] const ValueSchema* alternative_claiming(const ValueSchema& variant, const Value& values);

/// As the first claimant(), for a type's name among the members of `types`.
[[nodiscard]] const TypeSchema* claimant(const Schema& schema, const Value& types, std::string_view name);

}  // namespace tenon
