// A world's navigation meshes, one for each agent type, and when their changes take effect.
#pragma once

#include "mesh/mesh_builder.hpp"

namespace tenon::navigation {

class WorldMeshes {
public:
    /// A batch of tiles takes effect after this many fixed steps, however long it took, so that a replay is
    /// the same.
    static constexpr int steps_per_batch = 6;

    WorldMeshes(World& world, NavSettings settings)
        : world_(&world), settings_(std::move(settings)), problems_(world) {}

    [[nodiscard]] const NavSettings& settings() const { return settings_; }
    [[nodiscard]] ProblemList& problems() { return problems_; }
    [[nodiscard]] Entity first_surface() const { return sources_.first_surface(); }

    /// Call it once in each fixed step of play. A new surface is baked before it returns.
    void step();
    /// Call it in edit mode. It never waits, and returns true while tiles are being baked.
    bool poll();
    /// Applies all changes before it returns.
    void finish();

    /// Returns null if there is no such agent type, or if there has never been a surface.
    [[nodiscard]] TiledMesh* find(const std::string& agent_type);
    [[nodiscard]] int tiles_baked() const;

private:
    /// Returns whether a surface is new.
    bool follow_scene();
    void bake_all(bool stores);

    World* world_;
    NavSettings settings_;
    ProblemList problems_;
    SceneSources sources_{*world_, settings_, problems_};
    std::map<std::string, MeshBuilder> builders_;
};

}  // namespace tenon::navigation
