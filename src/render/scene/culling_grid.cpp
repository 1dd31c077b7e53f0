#include "render/scene/culling_grid.hpp"

#include "base/hash.hpp"

#include <glm/gtc/type_precision.hpp>

#include <utility>

namespace tenon {
namespace {

/// Two cells with the same key would only share their bounds.
std::uint64_t cell_key_at(const Vec3& point) {
    constexpr float cell_size = 16;
    const glm::i64vec3 cell{glm::floor(glm::clamp(point, -1e9F, 1e9F) / cell_size)};
    return hash_pair(static_cast<std::uint64_t>((cell.x * (std::int64_t{1} << 32U)) + cell.z),
                     static_cast<std::uint64_t>(cell.y));
}

}  // namespace

void CullingGrid::put(const CullingEntry& entry) {
    places_.resize(std::max<std::size_t>(places_.size(), entry.object + 1));
    Place& place = places_[entry.object];
    const std::uint64_t key = cell_key_at(entry.center);
    if (place.cell == no_cell || cells_[place.cell].key != key) {
        remove(entry.object);
        const std::uint32_t cell = cell_with_key(key);
        place = {.cell = cell, .index = static_cast<std::uint32_t>(cells_[cell].entries.size())};
        cells_[cell].entries.emplace_back();
    }
    Cell& cell = cells_[place.cell];
    cell.is_stale |= std::exchange(cell.entries[place.index], entry) != entry;
}

void CullingGrid::remove(ObjectId object) {
    if (find(object) == nullptr) {
        return;
    }
    const Place place = places_[object];
    Cell& cell = cells_[place.cell];
    cell.entries[place.index] = cell.entries.back();
    places_[cell.entries.back().object].index = place.index;
    cell.entries.pop_back();
    cell.is_stale = true;
    places_[object] = {};
    if (cell.entries.empty()) {
        cells_by_key_.erase(cell.key);
        free_cells_.push_back(place.cell);
    }
}

const CullingEntry* CullingGrid::find(ObjectId object) const {
    const Place place = object < places_.size() ? places_[object] : Place{};
    return place.cell != no_cell ? &cells_[place.cell].entries[place.index] : nullptr;
}

std::uint32_t CullingGrid::cell_with_key(std::uint64_t key) {
    const auto [entry, is_new] = cells_by_key_.try_emplace(key, cells_.size());
    if (is_new && free_cells_.empty()) {
        cells_.emplace_back();
    } else if (is_new) {
        entry->second = free_cells_.back();
        free_cells_.pop_back();
    }
    cells_[entry->second].key = key;
    return entry->second;
}

void CullingGrid::update_bounds() {
    caster_bounds_ = {};
    for (Cell& cell : cells_) {
        if (std::exchange(cell.is_stale, false)) {
            cell.bounds = cell.caster_bounds = {};
            for (const CullingEntry& entry : cell.entries) {
                (entry.casts_shadow ? cell.caster_bounds : cell.bounds).add(entry.bounds());
            }
            cell.bounds.add(cell.caster_bounds);
        }
        caster_bounds_.add(cell.caster_bounds);
    }
}

}  // namespace tenon
