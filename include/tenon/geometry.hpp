// Procedural meshes.
#pragma once

#include <tenon/math.hpp>

#include <cstdint>
#include <vector>

namespace tenon {

/// A mesh that code generates, to pass to the `set_geometry()` of a component or a kind.
struct Geometry {
    std::vector<Vec3> positions;  ///< Metres, in the entity's local space.

    /// One for each position. If empty, triangles that share a position are shaded smoothly.
    std::vector<Vec3> normals;
    std::vector<Vec2> uvs;  ///< One for each position, or none. (0, 0) is a texture's top left corner.

    /// Three indices into `positions` per triangle, counter-clockwise as seen from its front. If empty,
    /// nothing is drawn.
    std::vector<std::uint32_t> indices;

    bool double_sided = false;  ///< Whether the backs of the triangles are drawn too.

    /// Vertex colours: one for each position, or none. They multiply the material's base colour.
    std::vector<Color> colors;

    /// Adds the triangles of a grid of `rows` by `columns` positions, which were added row by row, starting
    /// at the index `first`. Seen from the front, the columns run to the right and the rows run upwards.
    void add_grid(std::uint32_t rows, std::uint32_t columns, std::uint32_t first = 0);
};

}  // namespace tenon
