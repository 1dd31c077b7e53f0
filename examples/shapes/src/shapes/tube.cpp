#include "shapes/tube.hpp"

#include <algorithm>
#include <numbers>

namespace shapes {
namespace {

using tenon::Vec3;

Vec3 unit_or(const Vec3& vector, const Vec3& fallback) {
    return glm::length(vector) > 1e-6F ? glm::normalize(vector) : fallback;
}

Vec3 direction_at(std::span<const Vec3> points, std::size_t index, bool closed) {
    const std::size_t count = points.size();
    const std::size_t before = closed ? (index + count - 1) % count : std::max<std::size_t>(index, 1) - 1;
    const std::size_t after = closed ? (index + 1) % count : std::min(index + 1, count - 1);
    return unit_or(points[after] - points[before], {0, 0, -1});
}

/// Adds a ring of vertices. `up` is changed as little as possible, so that the tube does not twist.
void add_ring(tenon::Geometry& tube, const Vec3& centre, const Vec3& along, Vec3& up, float radius, int sides,
              float v) {
    up = unit_or(up - (along * glm::dot(up, along)), unit_or(glm::cross(along, Vec3{1, 0, 0}), {0, 0, 1}));
    for (int side = 0; side <= sides; ++side) {
        const float u = static_cast<float>(side) / static_cast<float>(sides);
        const Vec3 outwards = glm::angleAxis(2 * std::numbers::pi_v<float> * u, along) * up;
        tube.positions.push_back(centre + (outwards * radius));
        tube.normals.push_back(outwards);
        tube.uvs.emplace_back(u, v);
    }
}

}  // namespace

tenon::Geometry sweep_tube(std::span<const Vec3> points, float radius, int sides, bool closed) {
    tenon::Geometry tube;
    if (points.size() < 2) {
        return tube;
    }
    Vec3 up{0, 1, 0};
    const auto columns = static_cast<std::uint32_t>(sides + 1);
    const std::size_t rings = points.size() + (closed ? 1 : 0);
    for (std::size_t ring = 0; ring < rings; ++ring) {
        const std::size_t index = ring % points.size();
        add_ring(tube, points[index], direction_at(points, index, closed), up, radius, sides,
                 static_cast<float>(ring) / static_cast<float>(rings - 1));
    }
    tube.add_grid(static_cast<std::uint32_t>(rings), columns);

    // Each cap is two more rings, one of them with radius 0, whose normals point along the tube.
    for (const bool at_end : {true, false}) {
        const std::size_t index = at_end ? points.size() - 1 : 0;
        const Vec3 outwards = direction_at(points, index, closed) * (at_end ? 1.0F : -1.0F);
        const auto first = static_cast<std::uint32_t>(tube.positions.size());
        if (!closed) {
            add_ring(tube, points[index], outwards, up, radius, sides, 0);
            add_ring(tube, points[index], outwards, up, 0, sides, 0);
            std::fill(tube.normals.begin() + first, tube.normals.end(), outwards);
            tube.add_grid(2, columns, first);
            up = tube.normals.front();
        }
    }
    return tube;
}

}  // namespace shapes
