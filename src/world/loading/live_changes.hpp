// The changes that tools and the level loader make to a running world, beyond what the public API can. A
// function that is given an entity or a scene that is gone does nothing.
#pragma once

#include "document/resolve/resolved_scene.hpp"
#include "world/entities/hierarchy_node.hpp"

namespace tenon {

void set_pose(const Entity& entity, const Pose& pose);

/// Adds a component with those values, also of a type that has no code, and attaches it.
void add_component(const Entity& entity, std::string_view type, const Value& values);
void remove_component(const Entity& entity, std::string_view type);

/// `index` counts the components, without the kind. False if the entity has no such component.
[[nodiscard]] bool move_component(const Entity& entity, std::string_view type, std::size_t index);

/// Replaces the values of a component whose type has no code.
void set_waiting_values(const Entity& entity, std::string_view type, Value values);

// These two put entities before `before` if that is a child of `parent`, and otherwise last.

/// It keeps its pose in the world. The caller must start what has become active.
void move_entity(const Entity& entity, const HierarchyNode& parent, const Entity& before);
void insert_entities(const ResolvedScene& resolved, const HierarchyNode& parent, const Entity& before);

void set_scene_file(const Scene& scene, std::filesystem::path file);

/// From now on, references to `id` in that scene lead to `stand_in` if the scene has no such entity.
void set_stand_in(const Scene& scene, Id id, const Entity& stand_in);

}  // namespace tenon
