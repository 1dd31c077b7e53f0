// Loading and changing levels. A plugin gets this from `world().levels()`.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>

namespace tenon {

/// What Levels::load() does with the scenes that are already loaded.
enum class LoadMode : std::uint8_t {
    replace,  ///< Destroys all entities, except persistent ones.
    beside,   ///< Keeps the loaded scenes (additive loading).
};

/// The event that the world emits after a level has loaded and started.
struct LevelLoaded {
    Scene scene;
    std::string path;

    TENON_BUILT_IN_ATTRIBUTES(path)
};

/// Keeps its entity and its descendants when the level changes. The entity then becomes a root of a scene
/// that has no path.
///
/// If a later level has a persistent entity with the same name, that copy is destroyed before it starts, and
/// references to it lead to this entity. So each level can contain the same persistent entity, and play can
/// start from any level.
class Persistent : public ComponentPlugin {
public:
    static void describe(Description<Persistent>& description);
};

/// Loads and unloads scenes while the game runs.
class Levels {
public:
    /// Loads a scene with its models and textures in the background while the game keeps running, and adds it
    /// to the world at the end of a frame. Loads finish in the order in which they were requested, and a load
    /// with LoadMode::replace cancels earlier ones. If the scene cannot be loaded, the cause is logged and
    /// nothing changes.
    virtual void load(const AssetRef& scene, LoadMode mode) = 0;

    /// Loads a scene with LoadMode::replace.
    void load(const AssetRef& scene) { load(scene, LoadMode::replace); }

    /// Destroys the first scene that was loaded from that file. Returns false if there is none.
    virtual bool unload(const AssetRef& scene) = 0;

    /// Returns true while a level is loading.
    [[nodiscard]] virtual bool loading() const = 0;

    /// Returns the progress of the next level to finish loading, from 0 to 1. Returns 1 if nothing is
    /// loading.
    [[nodiscard]] virtual float progress() const = 0;

    /// Returns the first loaded scene that has a file. To restart the level, pass this to load().
    [[nodiscard]] virtual SceneRef current() const = 0;

protected:
    ~Levels() = default;
};

/// Makes a task wait until no level is loading, also during a pause. A task that is to continue in the next
/// level must belong to a system or to a persistent entity.
Wait wait_for_level();

}  // namespace tenon
