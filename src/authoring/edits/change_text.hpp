// Describes edits to entities in words, for the History panel and Keep Play Changes.
#pragma once

#include "document/merge/diff/wording.hpp"

#include <tenon/entity.hpp>

namespace tenon {

/// Returns a path such as "Hall/Lamp". An entity that is missing or has no name is shown by its id.
[[nodiscard]] std::string path_in_scene(const ResolvedScene& scene, Id id);
[[nodiscard]] std::string path_in_scene(const Entity& entity);

/// Returns the entity's name for use in a path, or its id if the name is empty.
[[nodiscard]] std::string name_in_path(std::string_view name, Id id);

/// Returns a function that names the entities of a scene, which must outlive it.
[[nodiscard]] EntityNamer entity_namer(const ResolvedScene& scene);

/// Returns text such as "RigidBody.mass" or "position.x". field_edit.hpp has the forms of `path`.
[[nodiscard]] std::string field_text(const FieldPath& path);

/// Compares two versions of an entity's fields, and returns a text such as "RigidBody.mass 1 → 7" or "Light
/// added" for each difference. Defaults are shown as their values. The place in the hierarchy is ignored.
[[nodiscard]] std::vector<std::string> changed_values_text(const Value& before, const Value& after,
                                                           const Schema& schema, const EntityNamer& namer);

}  // namespace tenon
