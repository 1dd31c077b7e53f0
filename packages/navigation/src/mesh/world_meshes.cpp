#include "mesh/world_meshes.hpp"

#include <algorithm>
#include <ranges>

namespace tenon::navigation {

bool WorldMeshes::follow_scene() {
    const SourceChanges changes = sources_.update();
    if (changes.are_surfaces_new) {
        for (const auto& [name, agent] : settings_.agent_types) {
            builders_.try_emplace(name, agent, sources_, problems_);
        }
    }
    for (MeshBuilder& builder : std::views::values(builders_)) {
        builder.note(changes);
    }
    return changes.are_surfaces_new;
}

void WorldMeshes::bake_all(bool stores) {
    for (MeshBuilder& builder : std::views::values(builders_)) {
        builder.finish_batch();
        builder.start_batch(BakeCache::of(*world_), stores, false);
        builder.finish_batch();
    }
}

void WorldMeshes::step() {
    if (follow_scene()) {
        bake_all(true);
    }
    for (MeshBuilder& builder : std::views::values(builders_)) {
        if (++builder.steps_waited >= steps_per_batch) {
            builder.finish_batch();
        }
        builder.start_batch(BakeCache::of(*world_), false,
                            true);  // What changes during play is unlikely to come again.
    }
}

bool WorldMeshes::poll() {
    follow_scene();
    bool is_baking = false;
    for (MeshBuilder& builder : std::views::values(builders_)) {
        if (builder.is_batch_done()) {
            builder.finish_batch();
        }
        is_baking = builder.start_batch(BakeCache::of(*world_), true, true) || is_baking;
    }
    return is_baking;
}

void WorldMeshes::finish() {
    bake_all(follow_scene() || !world_->playing());
}

TiledMesh* WorldMeshes::find(const std::string& agent_type) {
    const auto found = builders_.find(agent_type);
    return found != builders_.end() ? &found->second.mesh() : nullptr;
}

int WorldMeshes::tiles_baked() const {
    return std::ranges::fold_left(
        builders_ | std::views::values | std::views::transform(&MeshBuilder::tiles_baked), 0, std::plus{});
}

}  // namespace tenon::navigation
