// Entity references in save data. An id is unique only within its scene, and save data outlives the world, so
// each reference also names its scene's file: {"$entity": ID, "scene": {"$asset": PATH, "id": ID}}.
#pragma once

#include "world/live_world.hpp"

namespace tenon {

[[nodiscard]] Value stored_reference(const LiveWorld& world, const Entity& target);

/// `id` is the entity id in the reference. Returns an empty handle if no loaded scene has the entity.
[[nodiscard]] Entity find_stored(const LiveWorld& world, const Value& reference, Id id);

/// Like ValueSaver::save(), but writes entity references in the form above.
[[nodiscard]] Value save_for_store(const LiveWorld& world, const ValueType& type, void* object);

/// Like load_value(). A reference becomes empty if no loaded scene has its entity.
void load_from_store(const LiveWorld& world, const Value& stored, const ValueType& type, void* object);

}  // namespace tenon
