// Going from one scene to the next. A plugin reaches this as world().levels().
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>

namespace tenon {

enum class LoadMode : std::uint8_t {
    replace,  ///< All entities but persistent ones are destroyed.
    beside,
};

/// The world emits this once a level has loaded and started.
struct LevelLoaded {
    Scene scene;
    std::string path;

    TENON_BUILT_IN_ATTRIBUTES(path)
};

/// Makes its entity, with all below it, outlast the level. It becomes a root, of a scene that has no path.
/// A later level's persistent entity of the same name is dropped before it starts, and references to that
/// lead to this one. So each level can hold the same one, and play can start from any.
class Persistent : public ComponentPlugin {
public:
    static void describe(Description<Persistent>& description);
};

class Levels {
public:
    /// Reads the scene and its models and textures in the background while the game runs on, and puts it in
    /// at the end of a frame. Loads take place in the order asked for, and a replacing one cancels those
    /// before it. If the scene cannot be loaded, the cause is logged and nothing changes.
    virtual void load(const AssetRef& scene, LoadMode mode) = 0;
    void load(const AssetRef& scene) { load(scene, LoadMode::replace); }

    /// Destroys the first scene that was loaded from that file. False if there is none.
    virtual bool unload(const AssetRef& scene) = 0;

    [[nodiscard]] virtual bool loading() const = 0;

    /// Of the next to come, from 0 to 1. It is 1 when nothing is loading.
    [[nodiscard]] virtual float progress() const = 0;

    /// The first scene that has a file. To restart, load this.
    [[nodiscard]] virtual SceneRef current() const = 0;

protected:
    ~Levels() = default;
};

}  // namespace tenon
