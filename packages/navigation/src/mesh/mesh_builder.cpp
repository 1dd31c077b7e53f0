#include "mesh/mesh_builder.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon::navigation {
namespace {

/// Calls `visit(entry)` for the entries of the map whose tiles are in the range. The range may be far larger
/// than the map.
void visit_range(auto& map, const std::pair<TileKey, TileKey>& range, auto visit) {
    const auto [first, last] = range;
    for (auto entry = map.lower_bound(first); entry != map.end() && entry->first.x <= last.x;) {
        const TileKey key = entry->first;
        if (key.z < first.z || key.z > last.z) {
            entry = map.lower_bound({key.z < first.z ? key.x : key.x + 1, first.z});
        } else {
            visit(*entry++);
        }
    }
}

}  // namespace

std::vector<MeshBuilder::TileRange> MeshBuilder::allowed_ranges(const Bounds& box) const {
    const auto [first, last] = mesh_.grid().range_of(box);
    std::vector<TileRange> ranges(sources_->is_limited() ? 0 : 1, {first, last});
    for (const Bounds& limit : limits_) {
        const auto [least, most] = mesh_.grid().range_of(limit);
        ranges.push_back({{std::max(first.x, least.x), std::max(first.z, least.z)},
                          {std::min(last.x, most.x), std::min(last.z, most.z)}});
    }
    return ranges;
}

/// Returns false if the mesh would have too many tiles.
bool MeshBuilder::place(const std::shared_ptr<const Solid>& solid) {
    for (const auto& [first, last] : allowed_ranges(solid->bounds)) {
        for (int x = first.x; x <= last.x; ++x) {
            for (int z = first.z; z <= last.z; ++z) {
                solids_by_tile_[{x, z}].insert(solid);
                dirty_.insert({x, z});
                if (solids_by_tile_.size() > TileGrid::most_tiles) {
                    return false;
                }
            }
        }
    }
    return true;
}

void MeshBuilder::place_all() {
    solids_by_tile_.clear();
    is_too_large_ = !std::ranges::all_of(solids_, [this](const auto& solid) { return place(solid); });
    if (is_too_large_) {
        solids_by_tile_.clear();
        dirty_.clear();
        const auto side = std::lround(std::sqrt(TileGrid::most_tiles) * mesh_.grid().width());
        problems_->report(
            sources_->first_surface(),
            concat("there is no navigation mesh, because the colliders cover more than ", side, " by ", side,
                   " m; limit the NavSurface to a box, or give the agent type a larger cell_size"));
    }
    dirty_.insert_range(std::views::keys(hashes_));
}

void MeshBuilder::note(const SourceChanges& changes) {
    for (const std::shared_ptr<const Solid>& solid : changes.removed) {
        solids_.erase(solid);
        visit_range(solids_by_tile_, mesh_.grid().range_of(solid->bounds), [&](auto& tile) {
            const TileKey key = tile.first;
            dirty_.insert(key);
            if (tile.second.erase(solid) > 0 && tile.second.empty()) {
                solids_by_tile_.erase(key);
            }
        });
    }
    solids_.insert_range(changes.added);
    bool places_all = changes.affects_all || (is_too_large_ && !changes.removed.empty());
    if (!changes.regions.empty() || changes.affects_all) {
        std::vector<Bounds> limits;
        for (const Volume& volume : sources_->volumes()) {
            limits.insert(limits.end(), volume.role == Volume::Role::limit && sources_->is_limited() ? 1 : 0,
                          volume.bounds());
        }
        places_all = std::exchange(limits_, limits) != limits || places_all;
    }
    if (places_all || (!is_too_large_ && !std::ranges::all_of(changes.added, [this](const auto& solid) {
            return place(solid);
        }))) {
        place_all();
    }
    for (const Bounds& region : changes.regions) {
        visit_range(solids_by_tile_, mesh_.grid().range_of(region),
                    [this](const auto& tile) { dirty_.insert(tile.first); });
    }
    if (changes.have_links_changed) {
        connect_links();
    }
}

bool MeshBuilder::start_batch(const std::shared_ptr<BakeCache>& cache, bool stores, bool in_background) {
    if (batch_ || dirty_.empty()) {
        return batch_.has_value();
    }
    std::map<TileKey, TileInput> inputs;
    for (const TileKey key : std::exchange(dirty_, {})) {
        TileInput& input =
            inputs[key] = {.grid = mesh_.grid(), .key = key, .is_limited = sources_->is_limited()};
        if (const auto solids = solids_by_tile_.find(key); solids != solids_by_tile_.end()) {
            input.solids.assign_range(solids->second);
            std::ranges::sort(input.solids, {}, &Solid::hash);
        }
    }
    for (const Volume& volume : sources_->volumes()) {
        visit_range(inputs, mesh_.grid().range_of(volume.bounds()),
                    [&](auto& tile) { tile.second.volumes.push_back(volume); });
    }
    std::vector<TileInput> changed;
    for (auto& [key, input] : inputs) {
        if (const std::uint64_t hash = input.hash(); std::exchange(hashes_[key], hash) != hash) {
            changed.push_back(std::move(input));
        }
        if (!solids_by_tile_.contains(key)) {
            hashes_.erase(key);
        }
    }
    if (changed.empty()) {
        return false;
    }
    // Tiles are removed first, to make room for the new ones.
    std::ranges::stable_partition(changed, [](const TileInput& input) { return input.solids.empty(); });
    batch_.emplace(std::move(changed), cache, stores);
    steps_waited = 0;
    if (in_background) {
        batch_->start();
    }
    return true;
}

void MeshBuilder::finish_batch() {
    if (!batch_) {
        return;
    }
    for (BakeBatch::Job& job : batch_->finish()) {
        const TileKey key = job.input.key;
        tiles_baked_ += job.was_cached ? 0 : 1;
        if (!job.result) {
            const auto metres = [this](int tile) {
                return std::lround((static_cast<float>(tile) + 0.5F) * mesh_.grid().width());
            };
            problems_->report(sources_->first_surface(),
                              concat("the navigation mesh has a hole around x = ", metres(key.x),
                                     ", z = ", metres(key.z), ", because ", job.result.error()));
        }
        mesh_.set_tile(key, std::move(job.result).value_or(BakedTile{}));
    }
    batch_.reset();
    connect_links();
}

void MeshBuilder::connect_links() {
    for (const auto& [entity, problem] : mesh_.set_links(sources_->links())) {
        problems_->report(entity, problem);
    }
}

}  // namespace tenon::navigation
