// Everything from which one tile is baked. It is plain data that never changes, so other threads can read it.
#pragma once

#include "baking/settings.hpp"

#include <tenon/bounds.hpp>

#include <memory>

namespace tenon::navigation {

/// The triangles of one collider, in world space.
struct Solid {
    std::vector<Vec3> vertices;
    std::vector<std::uint32_t> indices;
    Bounds bounds{};
    bool is_closed = false;  ///< Whether it encloses a space, in which nothing can walk.
    std::uint64_t hash = 0;
};

/// A box or a cylinder that changes the mesh inside it.
struct Volume {
    enum class Role : std::uint8_t {
        limit,  ///< If there are any, the mesh exists only inside them.
        area,
        obstacle,
    };

    Role role = Role::area;
    std::uint8_t area = 0;
    bool is_cylinder = false;
    Mat4 matrix{1};  ///< From a cube or a cylinder of 1 m to world space.

    bool operator==(const Volume&) const = default;

    [[nodiscard]] Bounds bounds() const {
        return Bounds{.min = Vec3{-0.5F}, .max = Vec3{0.5F}}.transformed(matrix);
    }
};

struct TileKey {
    int x = 0;
    int z = 0;

    auto operator<=>(const TileKey&) const = default;
};

/// The squares into which an agent type's mesh is divided.
struct TileGrid {
    static constexpr int cells = 96;  ///< Along each side of a tile.
    static constexpr float cell_height = 0.05F;
    // Detour's references to polygons have 22 bits for these two.
    static constexpr int most_tiles = 4096;
    static constexpr int most_polygons = 1024;

    NavAgentType agent;

    [[nodiscard]] float width() const { return cells * agent.cell(); }
    [[nodiscard]] int radius_in_cells() const {
        return static_cast<int>(std::ceil((agent.radius / agent.cell()) - 1e-3F));
    }
    /// A tile also looks this many cells beyond its sides, so that it agrees with its neighbours.
    [[nodiscard]] int border() const { return radius_in_cells() + 3; }

    [[nodiscard]] TileKey key_at(const Vec3& point) const {
        const Vec3 tile = glm::clamp(glm::floor(point / width()), -1e6F, 1e6F);
        return {static_cast<int>(tile.x), static_cast<int>(tile.z)};
    }
    /// Returns the first and the last tile whose bake looks at the box.
    [[nodiscard]] std::pair<TileKey, TileKey> range_of(const Bounds& box) const {
        const float margin = static_cast<float>(border()) * agent.cell();
        return {key_at(box.min - margin), key_at(box.max + margin)};
    }
};

struct TileInput {
    TileGrid grid;
    TileKey key;
    std::vector<std::shared_ptr<const Solid>> solids;  ///< Sorted by their hashes.
    std::vector<Volume> volumes;
    bool is_limited = false;

    /// Returns the key of its entry in the bake cache.
    [[nodiscard]] std::uint64_t hash() const;
};

}  // namespace tenon::navigation
