// Small operations on a stored entity's fields that several commands share.
#pragma once

#include "document/shape.hpp"

#include <functional>

namespace tenon {

[[nodiscard]] FieldPath extended(FieldPath path, std::initializer_list<std::string_view> keys);

[[nodiscard]] bool leads_through(const FieldPath& path, const FieldPath& start);

/// Removes a value, and then each object that this leaves empty, as far as the first `keep` keys.
[[nodiscard]] Value without(Value fields, FieldPath path, std::size_t keep = 0);

/// As without(), for an overridden value. It also removes a variant of which only the `$type` is left.
[[nodiscard]] Value without_override(Value fields, FieldPath path);

/// {"overrides", KEY}, where KEY is however the instance already spells that part, or else `part`.
[[nodiscard]] FieldPath path_of_override(const Value& instance, std::string_view part);

/// Whether an override's `remove` lists the type.
[[nodiscard]] bool removes(const Value& override_fields, std::string_view type);

/// `fields` with the type in, or out of, the `remove` list of the override at `path`.
[[nodiscard]] Value with_removal(const Value& fields, const FieldPath& path, std::string_view type,
                                 bool removed);

/// `fields` with the chain of its parent and of each entity reference passed through `respell`.
[[nodiscard]] Value respelled(const Value& fields,
                              const std::function<std::string(std::string_view)>& respell);

/// The entities that a value refers to by id.
[[nodiscard]] std::vector<std::string> referenced_chains(const Value& value);

/// Calls `visit` for each value of a struct that is overridden on its own: all but the structs in it.
void for_each_leaf(const Value& values, const FieldPath& path,
                   const std::function<void(const FieldPath&, const Value&)>& visit);

}  // namespace tenon
