// Makes a world hold what a resolved scene says, and keeps it so through edits.
#pragma once

#include "document/resolve/resolved_scene.hpp"
#include "world/live_world.hpp"

namespace tenon {

struct PrefabStamp;

/// Reads, resolves, checks and loads a scene or prefab file. Faults within it are logged and contained; an
/// error means that nothing was loaded.
[[nodiscard]] Result<Scene> load_scene_file(LiveWorld& world, const std::filesystem::path& file);

/// Creates all entities and components, then applies all values, then attaches.
Scene load_scene(LiveWorld& world, const ResolvedScene& resolved);

/// As load_scene, into a scene that is already there: the roots go under `parent`, after `previous`. None of
/// the ids may be in use there.
void load_under(EntityRecord& parent, EntityRecord* previous, const ResolvedScene& resolved);

/// Makes an instance, as the last child of `parent` and with `id` as its own. `prepare` gets its root between
/// the values and on_attach.
Entity spawn_under(EntityRecord& parent, PrefabStamp& stamp, Id id,
                   const std::function<void(EntityRecord&)>& prepare);

enum class Announce : std::uint8_t { no, yes };

/// Applies the changes in place: what they leave alone stays the same live object. Each attribute that they
/// write is announced through on_editor_changed, with capture on if the world has one.
void follow_changes(const Scene& scene, const ResolvedScene& resolved,
                    std::span<const ResolvedChange> changes, Announce announce = Announce::yes);

}  // namespace tenon
