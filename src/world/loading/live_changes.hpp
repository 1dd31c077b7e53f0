// Changes that tools and the level loader make to a running world, which the public API does not offer. These
// functions do nothing if the entity or the scene no longer exists.
#pragma once

#include "document/resolve/resolved_scene.hpp"
#include "world/entities/hierarchy_node.hpp"

namespace tenon {

/// Adds a component with those values, and attaches it. The type does not need to have code.
void add_component(const Entity& entity, std::string_view type, const Value& values, bool is_kind = false);
void remove_component(const Entity& entity, std::string_view type);

/// `index` counts only components, not the kind. Returns false if the entity has no such component.
[[nodiscard]] bool move_component(const Entity& entity, std::string_view type, std::size_t index);

// The next two functions insert before `before` if that is a child of `parent`, and otherwise at the end.

/// The entity keeps its world pose. The caller must start any plugins that have become active.
void move_entity(const Entity& entity, const HierarchyNode& parent, const Entity& before);
void insert_entities(const ResolvedScene& resolved, const HierarchyNode& parent, const Entity& before);

void set_scene_file(const Scene& scene, std::filesystem::path file);

/// Makes references to `id` in that scene resolve to `stand_in`, if the scene has no entity with that id.
void set_stand_in(const Scene& scene, Id id, const Entity& stand_in);

}  // namespace tenon
