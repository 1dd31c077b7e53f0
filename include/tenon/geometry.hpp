// A mesh that code makes, for the set_geometry() of a component or a kind.
#pragma once

#include <tenon/math.hpp>

#include <cstdint>
#include <vector>

namespace tenon {

struct Geometry {
    std::vector<Vec3> positions;  ///< Metres, in the entity's own space.
    std::vector<Vec3> normals;    ///< One for each position; or none, to shade smoothly across shared ones.
    std::vector<Vec2> uvs;        ///< One for each position, or none. (0, 0) is a texture's top left corner.

    /// Three positions a triangle, anticlockwise as seen from its front. With none, nothing is drawn.
    std::vector<std::uint32_t> indices;

    bool double_sided = false;  ///< Whether the backs of the triangles are drawn too.

    /// One for each position, or none. They multiply the material's base colour.
    std::vector<Color> colors;

    /// Adds the triangles of a sheet whose positions were added row by row, starting at `first`. Seen from
    /// its front, the columns run to the right and the rows upwards.
    void add_grid(std::uint32_t rows, std::uint32_t columns, std::uint32_t first = 0);
};

}  // namespace tenon
