// Keeps one agent type's mesh in step with the scene, by baking only the tiles that changes have touched.
#pragma once

#include "baking/bake_batch.hpp"
#include "mesh/scene_sources.hpp"

namespace tenon::navigation {

class MeshBuilder {
public:
    MeshBuilder(const NavAgentType& agent, const SceneSources& sources, ProblemList& problems)
        : mesh_(agent), sources_(&sources), problems_(&problems) {}

    [[nodiscard]] TiledMesh& mesh() { return mesh_; }
    [[nodiscard]] int tiles_baked() const { return tiles_baked_; }

    void note(const SourceChanges& changes);

    /// Starts to bake the tiles that have changed, unless a batch is under way. Returns whether one is now.
    bool start_batch(const std::shared_ptr<BakeCache>& cache, bool stores, bool in_background);
    [[nodiscard]] bool is_batch_done() const { return !batch_ || batch_->is_done(); }
    /// Waits for the batch, and puts its tiles into the mesh.
    void finish_batch();

    int steps_waited = 0;  ///< For the batch that is under way.

private:
    using TileRange = std::pair<TileKey, TileKey>;

    [[nodiscard]] std::vector<TileRange> allowed_ranges(const Bounds& box) const;
    [[nodiscard]] bool place(const std::shared_ptr<const Solid>& solid);
    void place_all();
    void connect_links();

    TiledMesh mesh_;
    const SceneSources* sources_;
    ProblemList* problems_;

    std::set<std::shared_ptr<const Solid>> solids_;
    std::map<TileKey, std::set<std::shared_ptr<const Solid>>> solids_by_tile_;
    std::vector<Bounds> limits_;
    bool is_too_large_ = false;

    std::set<TileKey> dirty_;
    std::map<TileKey, std::uint64_t>
        hashes_;  // Of the input of each tile that is in the mesh or in the batch.
    std::optional<BakeBatch> batch_;
    int tiles_baked_ = 0;
};

}  // namespace tenon::navigation
