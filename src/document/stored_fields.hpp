// Small operations on a stored entity's fields, shared by several commands.
#pragma once

#include "document/shape.hpp"

#include <tenon/pose.hpp>

#include <functional>

namespace tenon {

[[nodiscard]] FieldPath extended(FieldPath path, std::initializer_list<std::string_view> keys);

[[nodiscard]] bool leads_through(const FieldPath& path, const FieldPath& start);

/// Returns the place of a component among the entity's components, or their count if it has no such type.
[[nodiscard]] std::size_t component_index(const Value& fields, std::string_view type);

/// Removes a value, and then each enclosing object that becomes empty. The objects at the first `keep` keys
/// of the path are kept.
[[nodiscard]] Value without(Value fields, FieldPath path, std::size_t keep = 0);

/// Like without(), for an overridden value. Also removes a variant that only has its `$type` left.
[[nodiscard]] Value without_override(Value fields, FieldPath path);

/// Returns {"overrides", KEY}. KEY is the instance's existing key for that part, or `part` if it has none.
[[nodiscard]] FieldPath path_of_override(const Value& instance, std::string_view part);

/// Returns whether an override's `remove` list contains the type.
[[nodiscard]] bool removes(const Value& override_fields, std::string_view type);

/// Returns `fields` with the type added to, or taken out of, the `remove` list of the override at `path`.
[[nodiscard]] Value with_removal(const Value& fields, const FieldPath& path, std::string_view type,
                                 bool removed);

/// Returns `fields` with `respell` applied to the id chain of its parent and of each entity reference.
[[nodiscard]] Value respelled(const Value& fields,
                              const std::function<std::string(std::string_view)>& respell);

/// Returns the id chains of the entities that a value refers to by id.
[[nodiscard]] std::vector<std::string> referenced_chains(const Value& value);

/// Calls `visit` for each value in a struct that is overridden individually. Recurses into nested structs
/// instead of visiting them.
void for_each_leaf(const Value& values, const FieldPath& path,
                   const std::function<void(const FieldPath&, const Value&)>& visit);

/// Returns `fields` with each transform field in which `pose` differs from `old` set to its new value.
[[nodiscard]] Value with_pose(const Value& fields, const Pose& old, const Pose& pose);

}  // namespace tenon
