// Loads a resolved scene into a world, and spawns prefabs.
#pragma once

#include "document/resolve/resolved_scene.hpp"
#include "world/live_world.hpp"

namespace tenon {

struct PrefabStamp;

/// Reads, resolves, checks and loads a scene or prefab file. Problems inside the file are logged, and the
/// rest still loads. If it returns an error, nothing was loaded.
[[nodiscard]] Result<Scene> load_scene_file(LiveWorld& world, const std::filesystem::path& file);

/// Loads the files in turn. If there are several, nothing starts until all have loaded.
[[nodiscard]] Result<> load_scene_files(LiveWorld& world, std::span<const std::filesystem::path> files);

/// Creates all entities and components, then loads all their values, and then attaches them.
Scene load_scene(LiveWorld& world, const ResolvedScene& resolved);

/// Like load_scene(), for playing a scene whose document may still be edited. The world keeps a copy of it.
Scene load_edited_scene(LiveWorld& world, const ResolvedScene& resolved);

/// Like load_scene(), but loads into an existing scene. The roots are inserted under `parent`, after
/// `previous`. None of the ids may already be in use in that scene.
void load_under(EntityRecord& parent, EntityRecord* previous, const ResolvedScene& resolved);

/// Creates an instance with that id, as the last child of `parent`. `prepare` is called with the instance's
/// root after the values are loaded and before on_attach.
Entity spawn_under(EntityRecord& parent, PrefabStamp& stamp, Id id,
                   const std::function<void(EntityRecord&)>& prepare);

}  // namespace tenon
