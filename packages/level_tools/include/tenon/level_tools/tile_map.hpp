// A grid of tiles. It belongs to the package tenon.level_tools.
//
// Each tile is an ordinary child entity of the map, so it can be a prefab with lights and scripts, be
// selected and overridden, and be merged on its own. A tile's slot follows from where it is.
#pragma once

#include <tenon/level_tools/placing.hpp>
#include <tenon/level_tools/tile_palette.hpp>

#include <unordered_map>

namespace tenon::level_tools {

/// Marks a child of a TileMap as one of its tiles.
class Tile : public ComponentPlugin {
public:
    std::string type;  ///< Its name in the palette.
    TileSlot slot = TileSlot::floor;
    Vec3 offset{0};  ///< How far the palette has moved it from the middle of its slot, in the map's space.

    TENON_ATTRIBUTES(type, slot, offset)
    static void describe(Description<Tile>& description);
};

class TileMap : public ComponentPlugin {
public:
    DataRef<TilePalette> palette;

    TENON_ATTRIBUTES(palette)
    static void describe(Description<TileMap>& type);

    /// Returns the cell whose floor is nearest to a position in world space.
    [[nodiscard]] glm::ivec3 cell_at(const Vec3& position) const {
        return palette->place_near(TileSlot::floor, transform().to_local_point(position)).cell;
    }

    /// Returns the middle of a cell's floor, in world space.
    [[nodiscard]] Vec3 cell_center(const glm::ivec3& cell) const {
        return transform().to_world_point(palette->position_of({.cell = cell}));
    }

    /// Returns the tile in that slot, or an empty handle.
    [[nodiscard]] Entity tile_at(const TilePlace& place) const {
        Entity found;
        for (const Entity& tile : tiles_at(place)) {
            found = found && found.id().value < tile.id().value ? found : tile;
        }
        return found;
    }

    /// Returns all tiles in that slot. There are several only if one was moved or copied there.
    [[nodiscard]] std::vector<Entity> tiles_at(const TilePlace& place) const {
        follow_tiles();
        std::vector<Entity> found;
        for (auto [entry, end] = by_key_.equal_range(place.key()); entry != end; ++entry) {
            found.push_back(entry->second);
        }
        return found;
    }

    /// Puts the palette's tile with that name into a cell, in place of what is in its slot. If the palette
    /// has no such tile, it logs an error and returns an empty handle.
    Entity set_tile(const std::string& name, const glm::ivec3& cell, int turns) {
        const TilePalette& values = *palette;
        const auto type = values.tiles.find(name);
        if (type == values.tiles.end()) {
            log_error(concat("the palette ", quote(palette.path), " has no tile ", quote(name)));
            return {};
        }
        const TilePlace place{.slot = type->second.slot, .cell = cell, .turns = turns};
        erase_tile(place);
        const Entity tile =
            spawn_asset(world(), type->second.asset, entity(), values.pose_of(type->second, place));
        adopt(tile, name, type->second, place);
        return tile;
    }

    void erase_tile(const TilePlace& place) const {
        for (const Entity& tile : tiles_at(place)) {
            tile.destroy();
        }
    }

    /// Makes a child that is already in its pose a tile.
    void adopt(Entity child, const std::string& name, const TileType& type, const TilePlace& place) const {
        if (auto* tile = child.add<Tile>()) {
            tile->type = name;
            tile->slot = type.slot;
            tile->offset = type.offset == Vec3{0}
                               ? Vec3{0}
                               : child.read_transform().position() - palette->position_of(place);
        }
        if (type.collision) {
            make_solid(child, type.asset);
        }
    }

private:
    /// Brings the index up to date, at the cost of what has changed.
    void follow_tiles() const {
        const TilePalette& values = *palette;
        if (std::exchange(indexed_size_, values.usable_cell_size()) != values.usable_cell_size()) {
            changed_ = world().watch<Tile>();
            by_key_.clear();
            keys_.clear();
        }
        for (const EntityChange& change : changed_.take()) {
            if (const auto known = keys_.extract(change.entity)) {
                auto entry = by_key_.equal_range(known.mapped()).first;
                while (entry->second != change.entity) {
                    ++entry;
                }
                by_key_.erase(entry);
            }
            if (const auto* tile = change.entity.read<Tile>();
                tile != nullptr && change.entity.parent() == entity()) {
                const std::uint64_t key =
                    values.place_near(tile->slot, tile->transform().position() - tile->offset).key();
                keys_.emplace(change.entity, key);
                by_key_.emplace(key, change.entity);
            }
        }
    }

    mutable ChangeFeed changed_;
    mutable Vec3 indexed_size_{0};
    mutable std::unordered_multimap<std::uint64_t, Entity> by_key_;
    mutable std::unordered_map<Entity, std::uint64_t> keys_;
};

}  // namespace tenon::level_tools
