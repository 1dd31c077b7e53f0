// Implements Levels for a game. It reads scenes on another thread, and adds them to the world between frames.
#pragma once

#include "world/loading/scene_loading.hpp"
#include "world/saving/saved_world.hpp"

#include <tenon/levels.hpp>

#include <deque>

namespace tenon {

class ModelCache;

/// Returns the scene that the editor has open for a file, including unsaved changes, or null.
using OpenSceneFinder = std::function<const ResolvedScene*(const std::filesystem::path&)>;

class LevelLoader final : public Levels {
public:
    LevelLoader(LiveWorld& world, ModelCache& models, OpenSceneFinder open_scene);
    LevelLoader(const LevelLoader&) = delete;
    LevelLoader& operator=(const LevelLoader&) = delete;
    ~LevelLoader();

    using Levels::load;
    void load(const AssetRef& scene, LoadMode mode) override;
    bool unload(const AssetRef& scene) override;
    [[nodiscard]] bool loading() const override { return !loads_.empty(); }
    [[nodiscard]] float progress() const override { return loading() ? progress_ : 1; }
    [[nodiscard]] SceneRef current() const override;

    /// Returns the actual loading progress of the next level, which differs from run to run.
    [[nodiscard]] float poll();

    /// Sets the progress that the game sees. Call it at the end of a frame. At 1, it adds the level to the
    /// world, and first waits for the level to be read if necessary.
    void advance_to(float progress);

    // These two are for saved games.

    [[nodiscard]] std::vector<SavedLevelLoad> pending_loads() const;
    void replace_pending_loads(std::span<const SavedLevelLoad> loads);

private:
    struct Load;

    void add_to_world(Load& load);

    LiveWorld* world_;
    ModelCache* models_;
    OpenSceneFinder open_scene_;
    std::deque<std::unique_ptr<Load>> loads_;
    float progress_ = 0;
};

}  // namespace tenon
