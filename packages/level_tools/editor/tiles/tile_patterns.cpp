#include "tiles/tile_patterns.hpp"

#include <array>
#include <unordered_set>

namespace tenon::level_tools {
namespace {

/// The step to the neighbour behind each edge, by TilePlace::turns.
constexpr std::array<glm::ivec3, 4> beyond_edge{{{0, 0, -1}, {-1, 0, 0}, {0, 0, 1}, {1, 0, 0}}};

const glm::ivec3& beyond(int turns) {
    return beyond_edge.at(static_cast<std::size_t>(turns) % 4);
}

std::unexpected<std::string> too_many() {
    return std::unexpected{concat("one gesture can change at most ", most_tiles_at_once, " tiles")};
}

/// Returns the walls or the corners around the cells. `contains(cell)` says whether a cell is one of them.
template <class Contains>
std::vector<TilePlace> outline_of(std::span<const glm::ivec3> cells, TileSlot slot, Contains contains) {
    std::vector<TilePlace> places;
    for (const glm::ivec3& cell : cells) {
        for (int turns = 0; turns < 4; ++turns) {
            const bool is_open = !contains(cell + beyond(turns));
            const bool is_open_beside = !contains(cell + beyond(turns + 1));
            const bool is_inner_corner =
                !is_open && !is_open_beside && !contains(cell + beyond(turns) + beyond(turns + 1));
            if (slot == TileSlot::wall ? is_open : (is_open && is_open_beside) || is_inner_corner) {
                places.push_back({.slot = slot, .cell = cell, .turns = turns});
            }
        }
    }
    return places;
}

std::vector<TilePlace> places_in(std::span<const glm::ivec3> cells, const TilePlace& like) {
    std::vector<TilePlace> places;
    for (const glm::ivec3& cell : cells) {
        places.push_back({.slot = like.slot, .cell = cell, .turns = like.turns});
    }
    return places;
}

bool is_on_outline(TileSlot slot) {
    return slot == TileSlot::wall || slot == TileSlot::corner;
}

TilePattern line_of_walls(const TilePlace& from, const TilePlace& to) {
    const glm::ivec3 way = to.cell - from.cell;
    const bool runs_along_x = way == glm::ivec3{0} ? from.turns % 2 == 0 : std::abs(way.x) >= std::abs(way.z);
    TilePlace place = from;
    place.turns = runs_along_x == (from.turns % 2 == 0) ? from.turns : (from.turns + 1) % 4;
    const int axis = runs_along_x ? 0 : 2;
    std::vector places{place};
    while (place.cell[axis] != to.cell[axis]) {
        place.cell[axis] += way[axis] < 0 ? -1 : 1;
        places.push_back(place);
    }
    return places;
}

}  // namespace

TilePattern line_of_tiles(const TilePlace& from, const TilePlace& to) {
    const glm::ivec3 way = to.cell - from.cell;
    const glm::ivec3 total = glm::abs(way);
    if (std::cmp_greater_equal(total.x + total.z, most_tiles_at_once)) {
        return too_many();
    }
    if (from.slot == TileSlot::wall) {
        return line_of_walls(from, to);
    }
    std::vector cells{from.cell};
    for (glm::ivec3 done{0}; done.x < total.x || done.z < total.z;) {
        ++((1 + (2 * done.x)) * total.z < (1 + (2 * done.z)) * total.x ? done.x : done.z);
        cells.push_back(from.cell + (done * glm::sign(way)));
    }
    return places_in(cells, from);
}

TilePattern rectangle_of_tiles(const TilePlace& from, const TilePlace& to) {
    const glm::ivec3 low = glm::min(from.cell, to.cell);
    const glm::ivec3 high = glm::max(from.cell, to.cell);
    if (std::cmp_greater(std::int64_t{high.x - low.x + 1} * (high.z - low.z + 1), most_tiles_at_once)) {
        return too_many();
    }
    std::vector<glm::ivec3> cells;
    for (int z = low.z; z <= high.z; ++z) {
        for (int x = low.x; x <= high.x; ++x) {
            cells.emplace_back(x, from.cell.y, z);
        }
    }
    const auto contains = [&](const glm::ivec3& cell) { return glm::clamp(cell, low, high) == cell; };
    return is_on_outline(from.slot) ? outline_of(cells, from.slot, contains) : places_in(cells, from);
}

TilePattern fill_of_tiles(const TileMap& map, const TilePlace& start) {
    const auto floor_of = [&](const glm::ivec3& cell) {
        const auto* tile = map.tile_at({.cell = cell}).read<Tile>();
        return tile != nullptr ? std::optional{tile->type} : std::nullopt;
    };
    const std::optional<std::string> floor = floor_of(start.cell);
    if (!floor && is_on_outline(start.slot)) {
        return std::unexpected{"a fill puts walls around a floor, so click on a floor"};
    }
    const auto continues = [&](const glm::ivec3& cell, int turns) {
        const std::optional<std::string> next = floor_of(cell + beyond(turns));
        return is_on_outline(start.slot) ? next.has_value()
                                         : next == floor && !map.tile_at({TileSlot::wall, cell, turns});
    };
    const auto key_of = [](const glm::ivec3& cell) { return TilePlace{.cell = cell}.key(); };
    std::vector cells{start.cell};
    std::unordered_set reached{key_of(start.cell)};
    for (std::size_t next = 0; next < cells.size(); ++next) {
        if (cells.size() > most_tiles_at_once) {
            return std::unexpected{
                concat("nothing was filled: the area is open, or has over ", most_tiles_at_once, " cells")};
        }
        for (int turns = 0; turns < 4; ++turns) {
            const glm::ivec3 cell = cells[next];
            if (continues(cell, turns) && reached.insert(key_of(cell + beyond(turns))).second) {
                cells.push_back(cell + beyond(turns));
            }
        }
    }
    const auto contains = [&](const glm::ivec3& cell) { return reached.contains(key_of(cell)); };
    return is_on_outline(start.slot) ? outline_of(cells, start.slot, contains) : places_in(cells, start);
}

}  // namespace tenon::level_tools
