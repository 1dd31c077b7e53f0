// The triangles that entities draw.
#pragma once

#include <tenon/world.hpp>

#include <vector>

namespace tenon::level_tools {

struct DrawnTriangles {
    std::vector<Vec3> positions;
    std::vector<Vec3> normals;
    std::vector<Vec2> uvs;
    std::vector<std::uint32_t> indices;  ///< Counter-clockwise as seen from the front.

    /// Adds the entity's own mesh. `from_world` is the matrix into the space of the result.
    void add(const World& world, Entity entity, const Mat4& from_world);
};

/// Returns the entity and its active descendants.
[[nodiscard]] std::vector<Entity> active_tree(Entity top);

}  // namespace tenon::level_tools
