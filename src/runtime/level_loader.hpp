// The Levels of a game: reads scenes on another thread, and swaps them in between frames.
#pragma once

#include "world/loading/scene_binding.hpp"

#include <tenon/levels.hpp>

#include <deque>

namespace tenon {

class ModelCache;

/// The scene that an editor has open for a file, saved or not; or null.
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

    /// How far the next one has really come, which differs from run to run.
    [[nodiscard]] float poll();

    /// At the end of a frame: shows the game that figure. At 1 the level goes in, after a wait if need be.
    void advance_to(float progress);

private:
    struct Load;

    void put_in(Load& load);

    LiveWorld* world_;
    ModelCache* models_;
    OpenSceneFinder open_scene_;
    std::deque<std::unique_ptr<Load>> loads_;
    float progress_ = 0;
};

}  // namespace tenon
