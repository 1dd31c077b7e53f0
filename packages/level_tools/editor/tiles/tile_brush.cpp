#include "tiles/tile_brush.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <ranges>
#include <unordered_set>

namespace tenon::level_tools {

void TileBrush::paint(SceneEditor& editor, Entity map, std::span<const TilePlace> places,
                      bool keeps_others) const {
    std::vector<AssetPlacement> placements;
    std::vector<TilePlace> changed;
    std::unordered_set<std::uint64_t> seen;
    for (const TilePlace& place : places) {
        const Pose pose = pose_at(place);
        const auto* present = map.read<TileMap>()->tile_at(place).read<Tile>();
        const bool stays =
            present != nullptr &&
            (keeps_others || (present->type == name && present->transform().euler_angles() == pose.angles));
        if (!stays && seen.insert(place.key()).second) {
            map.read<TileMap>()->erase_tile(place);
            placements.push_back(
                {.asset = type.asset, .parent = map, .pose = pose, .name = name, .key = concat(place.key())});
            changed.push_back(place);
        }
    }
    const std::vector<Entity> tiles = placements.empty() ? std::vector<Entity>{} : editor.place(placements);
    for (const auto& [tile, place] : std::views::zip(tiles, changed)) {
        map.read<TileMap>()->adopt(tile, name, type, place);
    }
}

int TileBrush::turns_of(Entity tile, const TilePlace& place) const {
    const float degrees = tile.read_transform().euler_angles().y - palette->pose_of(type, place).angles.y;
    const int quarters = ((static_cast<int>(std::lround(std::fmod(degrees, 360.0F) / 90)) % 4) + 4) % 4;
    return type.slot == TileSlot::wall ? quarters / 2 : quarters;
}

void outline_slots(ToolOverlay& overlay, const TilePalette& palette, const Mat4& to_world,
                   std::span<const TilePlace> places, Color color) {
    for (const TilePlace& place : places) {
        const std::array<Vec3, 4> shares{{{1, 0, 1},
                                          place.turns % 2 == 0 ? Vec3{1, 1, 0} : Vec3{0, 1, 1},
                                          {0.2F, 1, 0.2F},
                                          {0.6F, 0.5F, 0.6F}}};
        const Vec3 size = shares.at(std::to_underlying(place.slot)) * palette.usable_cell_size();
        overlay.box(
            glm::scale(glm::translate(to_world, palette.position_of(place) + Vec3{0, size.y / 2, 0}), size),
            color);
    }
}

void draw_tile_grid(ToolOverlay& overlay, const TilePalette& palette, const Mat4& to_world,
                    const glm::ivec3& cell) {
    constexpr int reach = 3;
    const auto at = [&](int x, int z) {
        return Vec3{to_world * Vec4{Vec3{cell + glm::ivec3{x, 0, z}} * palette.usable_cell_size(), 1}};
    };
    for (int line = 1 - reach; line <= reach; ++line) {
        overlay.polyline({at(line, -reach), at(line, reach + 1)}, {.color = {.a = 0.3F}});
        overlay.polyline({at(-reach, line), at(reach + 1, line)}, {.color = {.a = 0.3F}});
    }
}

}  // namespace tenon::level_tools
