// Entity references in save data. An id is unique only within its scene, and save data outlasts the world, so
// each reference also names its scene's file: {"$entity": ID, "scene": {"$asset": PATH, "id": ID}}.
#pragma once

#include "world/live_world.hpp"

namespace tenon {

[[nodiscard]] Value stored_reference(const LiveWorld& world, const Entity& target);

/// `id` is that in the reference. Empty if the entity is in none of the world's scenes.
[[nodiscard]] Entity find_stored(const LiveWorld& world, const Value& reference, Id id);

/// As ValueSaver::save().
[[nodiscard]] Value save_for_store(const LiveWorld& world, const ValueType& type, void* object);

/// As load_value(). A reference is empty if its entity is in none of the world's scenes.
void load_from_store(const LiveWorld& world, const Value& stored, const ValueType& type, void* object);

}  // namespace tenon
