// The text that conflicts, diffs and the undo history use for fields and values.
#pragma once

#include "document/merge/assignment.hpp"
#include "document/merge/diff/version.hpp"
#include "document/merge/fields.hpp"

#include <functional>

namespace tenon {

/// Returns the text for the entity that has an id chain.
using EntityNamer = std::function<std::string(std::string_view chain)>;

/// Returns the id chain of the entity that the target belongs to. For an override, that is the prefab part.
[[nodiscard]] std::string subject_chain(const Target& target);

/// Returns text such as "RigidBody.mass", however the value is stored. Empty for a whole entity or override.
[[nodiscard]] std::string field_label(const Target& target);

/// Returns text such as "Hall/Crate/Lid: RigidBody.mass".
[[nodiscard]] std::string target_label(const Version& version, const Target& target);

/// Returns a value on one line. An asset is shown by its path, and an entity as `namer` names it.
[[nodiscard]] std::string value_text(const Value& value, const EntityNamer& namer);

/// If the values are lists that are too long to show, replaces the items that they all share with "…", so
/// that their difference is not cut off.
void elide_shared_items(std::span<Value> values);

/// Like value_text(), for the value of a target. If an override is absent, it shows the prefab's value.
[[nodiscard]] std::string value_label(const Version& version, const Target& target, const Value& value);

/// Returns "FIELD 5 → 7", or for a component "FIELD added", "FIELD removed" or "components reordered".
[[nodiscard]] std::string difference_text(const FieldDifference& difference, std::string_view field,
                                          std::string_view old_value, std::string_view new_value);

/// Like difference_text(), for a difference at a target between two versions.
[[nodiscard]] std::string edit_text(const Version& before, const Version& after, const Target& target,
                                    const FieldDifference& difference);

/// Describes how one stored entity differs between two versions, as in " (Health.points 5 → 7)". Only the
/// targets that `wanted` accepts are included. Empty if none of them differs.
[[nodiscard]] std::string edits_note(const Version& before, const Version& after, const std::string& entity,
                                     const std::function<bool(const Target&)>& wanted);

/// Joins the first few items with commas, and counts the rest.
[[nodiscard]] std::string short_list(std::span<const std::string> items);

/// Returns "under Hall/Table", or "to the top" for a root.
[[nodiscard]] std::string parent_label(const Version& version, const Value& fields);

/// Returns the value that an entity or part has at the path that `target` would override.
[[nodiscard]] const Value& value_in_effect(const ResolvedEntity& entity, const Target& target);

}  // namespace tenon
