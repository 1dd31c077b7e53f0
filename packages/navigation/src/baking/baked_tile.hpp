// Bakes one tile with Recast.
#pragma once

#include "baking/tile_input.hpp"

#include <expected>

namespace tenon::navigation {

/// A tile's polygons, in the arrays of rcPolyMesh and rcPolyMeshDetail. Links are added when it joins the
/// mesh.
struct BakedTile {
    static constexpr int most_corners = 6;

    std::vector<Vec3> corners;  ///< The least and the greatest corner of its box, or none if it is empty.
    std::vector<std::uint16_t> vertices;
    std::vector<std::uint16_t> polygons;
    std::vector<std::uint8_t> areas;
    std::vector<std::uint32_t> detail_meshes;
    std::vector<Vec3> detail_vertices;
    std::vector<std::uint8_t> detail_triangles;

    [[nodiscard]] std::string encode() const;
    [[nodiscard]] static std::optional<BakedTile> decode(std::string_view bytes);
};

/// It can run on any thread. The error says what is wrong with the tile.
[[nodiscard]] std::expected<BakedTile, std::string> bake_tile(const TileInput& input);

}  // namespace tenon::navigation
