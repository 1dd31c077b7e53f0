// How conflicts and changes name places and show values.
#pragma once

#include "document/merge/assignment.hpp"
#include "document/merge/version.hpp"

namespace tenon {

/// The entity or part whose value lies at that place in a stored entity.
[[nodiscard]] std::string subject_chain(const Target& target);

/// "RigidBody.mass", however it is stored. Empty for a whole entity or override.
[[nodiscard]] std::string field_label(const Target& target);

/// "Crate/Lid: RigidBody.mass".
[[nodiscard]] std::string target_label(const Version& version, const Target& target);

/// On one line, with entities by name and assets by path. For an override that is absent, what the prefab
/// gives.
[[nodiscard]] std::string value_label(const Version& version, const Target& target, const Value& value);

/// "under Hall", or "to the top".
[[nodiscard]] std::string parent_label(const Version& version, const Value& fields);

/// What an entity or part holds at the place that `target` would override.
[[nodiscard]] const Value& value_in_effect(const ResolvedEntity& entity, const Target& target);

}  // namespace tenon
