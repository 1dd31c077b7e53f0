// Copies the state of a running world in little time. Another thread can then turn the copy into values.
#pragma once

#include "world/saving/attribute_tape.hpp"
#include "world/saving/saved_activities.hpp"

namespace tenon {

class WorldSnapshot {
public:
    /// Do not call it during a callback.
    explicit WorldSnapshot(LiveWorld& world);
    WorldSnapshot(const WorldSnapshot&) = delete;
    WorldSnapshot& operator=(const WorldSnapshot&) = delete;
    ~WorldSnapshot() = default;

    /// Returns an error if the snapshot is incomplete. Call it once. It does not use the world, so any thread
    /// may call it.
    [[nodiscard]] Result<SavedWorld> finish();

    std::vector<UnsavedWork> unsaved;

private:
    void add_scene(LiveWorld& world, const SceneRecord& scene,
                   const std::unordered_map<Entity, double>& lifetimes);
    void add_entity(LiveWorld& world, EntityRecord& record, SavedScene& scene);
    [[nodiscard]] SavedPlugin describe(Plugin& plugin, Value type, Value given);
    void copy_attributes(LiveWorld& world);
    void copy_script_fields(LiveWorld& world);

    SavedWorld saved_;
    std::vector<Plugin*> plugins_;
    std::vector<SavedPlugin*> entries_;  // One for each of `plugins_`.
    std::optional<AttributeTape> tape_;  // Has the attributes and then the state of each entry.
    std::optional<Diagnostic> failure_;
};

}  // namespace tenon
