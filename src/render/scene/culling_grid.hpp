// Finds the objects in a volume. Each object is in the cell of a grid that holds its centre, and a cell's
// bounds grow to contain its objects. Adding, moving and removing an object take constant time.
#pragma once

#include "render/view/cameras.hpp"
#include "render/view/frustum.hpp"

#include <entt/container/dense_map.hpp>

#include <cstdint>
#include <vector>

namespace tenon {

using ObjectId = std::uint32_t;

/// All that culling and batching need to know about most objects.
struct CullingEntry {
    Vec3 center{0};  ///< The centre of the bounding box, in world space.
    Vec3 reach{0};   ///< Half the size of the bounding box.
    float scale = 1;
    ObjectId object = 0;
    std::uint32_t record = 0;  ///< The first texel of its ObjectRecord.
    std::uint32_t group = 0;
    RenderLayerMask layer = 0;
    bool casts_shadow : 1 = false;
    bool is_faded : 1 = false;  ///< Its tint makes all of its parts transparent.
    bool has_transparent_parts : 1 = false;
    bool has_levels : 1 = false;
    bool has_quads : 1 = false;
    bool is_submitted : 1 = false;  ///< It lasts for one picture.

    bool operator==(const CullingEntry&) const = default;

    [[nodiscard]] Bounds bounds() const { return {.min = center - reach, .max = center + reach}; }
};

class CullingGrid {
public:
    /// Adds the entry's object, or updates it.
    void put(const CullingEntry& entry);
    void remove(ObjectId object);

    /// Returns null if the object is not in the grid.
    [[nodiscard]] const CullingEntry* find(ObjectId object) const;

    /// Call it after changes, and before the functions below.
    void update_bounds();

    /// Returns the bounding box of the objects that cast shadows.
    [[nodiscard]] const Bounds& caster_bounds() const { return caster_bounds_; }

    /// Calls `visit(const CullingEntry&)` for each object on those layers whose box may touch the frustum.
    template <class Visit>
    void visit(const Frustum& frustum, RenderLayerMask layers, Visit visit) const {
        for (const Cell& cell : cells_) {
            if (cell.entries.empty() || !frustum.touches(cell.bounds)) {
                continue;
            }
            const bool is_inside = frustum.contains(cell.bounds);
            for (const CullingEntry& entry : cell.entries) {
                if ((entry.layer & layers) != 0 &&
                    (is_inside || frustum.touches(entry.center, entry.reach))) {
                    visit(entry);
                }
            }
        }
    }

private:
    static constexpr std::uint32_t no_cell = UINT32_MAX;

    struct Cell {
        std::vector<CullingEntry> entries;
        Bounds bounds;
        Bounds caster_bounds;
        std::uint64_t key = 0;
        bool is_stale = false;
    };

    struct Place {
        std::uint32_t cell = no_cell;
        std::uint32_t index = 0;
    };

    [[nodiscard]] std::uint32_t cell_with_key(std::uint64_t key);

    std::vector<Cell> cells_;
    std::vector<std::uint32_t> free_cells_;
    entt::dense_map<std::uint64_t, std::uint32_t> cells_by_key_;
    std::vector<Place> places_;  // By object.
    Bounds caster_bounds_;
};

}  // namespace tenon
