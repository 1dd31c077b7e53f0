// The tiles that can be painted, and the grid that they fit. It belongs to the package tenon.level_tools.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/pose.hpp>

#include <map>
#include <string>

namespace tenon::level_tools {

/// Where on the grid a tile goes. A cell can have a floor and an object, and each edge and corner has room
/// for one tile.
enum class TileSlot : std::uint8_t { floor, wall, corner, object };

/// One tile of a palette. A wall runs along X and faces +Z, after its own rotation.
struct TileType {
    PrefabRef asset;  ///< A prefab or a model.
    TileSlot slot = TileSlot::floor;
    Vec3 offset{0};         ///< Moves it from the middle of its slot, in metres.
    float rotation = 0;     ///< Turns it about Y, in degrees.
    bool collision = true;  ///< Whether a model gets a mesh collider.

    TENON_ATTRIBUTES(asset, slot, offset, rotation, collision)
};

/// A slot of the grid. The cell (0, 0, 0) lies between the map's origin and its cell size.
struct TilePlace {
    TileSlot slot = TileSlot::floor;
    glm::ivec3 cell{0};

    /// Quarter turns about Y. They also choose a wall's edge: 0 is at -Z, 1 at -X, 2 at +Z and 3 at +X, and
    /// the wall faces into the cell. A corner is at the left end of that wall, as seen from the cell.
    int turns = 0;

    TENON_ATTRIBUTES(slot, cell, turns)

    /// Returns the position in half cells along X and Z, and in whole cells along Y.
    [[nodiscard]] glm::ivec3 point() const {
        glm::ivec2 step{slot == TileSlot::corner ? -1 : 0,
                        slot == TileSlot::wall || slot == TileSlot::corner ? -1 : 0};
        for (int left = ((turns % 4) + 4) % 4; left > 0; --left) {
            step = {step.y, -step.x};
        }
        return {(2 * cell.x) + 1 + step.x, cell.y, (2 * cell.z) + 1 + step.y};
    }

    /// Returns a number that is the same for all places that name one slot, such as an edge seen from either
    /// of its cells.
    [[nodiscard]] std::uint64_t key() const {
        const glm::uvec3 at = glm::uvec3{point()} & glm::uvec3{0xFF'FFFF, 0x3FFF, 0xFF'FFFF};
        return (std::uint64_t{at.x} << 40U) | (std::uint64_t{at.z} << 16U) | (at.y << 2U) |
               std::to_underlying(slot);
    }
};

/// A data asset.
struct TilePalette {
    Vec3 cell_size{4};  ///< Metres. Y is the height of a storey.
    std::map<std::string, TileType> tiles;

    TENON_ATTRIBUTES(cell_size, tiles)

    /// Returns the cell size, with no side under 1 cm.
    [[nodiscard]] Vec3 usable_cell_size() const { return glm::max(Vec3{0.01F}, cell_size); }

    /// Returns the slot that is nearest to a position in the map's space.
    [[nodiscard]] TilePlace place_near(TileSlot slot, const Vec3& position) const {
        constexpr Vec3 farthest{4e6F, 8e3F, 4e6F};
        const Vec3 exact =
            glm::clamp(is_finite(position) ? position / usable_cell_size() : farthest, -farthest, farthest);
        const Vec3 cell = glm::floor(exact + Vec3{0, 0.5F, 0});
        const Vec3 off = exact - cell - 0.5F;
        int turns = 0;
        if (slot == TileSlot::wall) {
            turns = std::abs(off.z) >= std::abs(off.x) ? (off.z < 0 ? 0 : 2) : (off.x < 0 ? 1 : 3);
        } else if (slot == TileSlot::corner) {
            turns = off.x < 0 ? (off.z < 0 ? 0 : 1) : (off.z < 0 ? 3 : 2);
        }
        return {.slot = slot, .cell = glm::ivec3{cell}, .turns = turns};
    }

    /// Returns the middle of a slot, in the map's space.
    [[nodiscard]] Vec3 position_of(const TilePlace& place) const {
        return Vec3{place.point()} * usable_cell_size() * Vec3{0.5F, 1, 0.5F};
    }

    /// Returns a tile's pose in the map's space. `more_turns` turn it without moving it to another slot.
    [[nodiscard]] Pose pose_of(const TileType& type, const TilePlace& place, int more_turns = 0) const {
        const auto degrees = static_cast<float>(90 * ((((place.turns % 4) + (more_turns % 4)) + 8) % 4));
        const Vec3 offset = from_euler_angles({0, degrees, 0}) * type.offset;
        return {.position = (glm::round((position_of(place) + offset) * 1e4F) / 1e4F) + 0.0F,
                .angles = {0, degrees + type.rotation, 0}};
    }
};

}  // namespace tenon::level_tools
