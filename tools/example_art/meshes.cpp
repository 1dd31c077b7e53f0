#include "art.hpp"
#include "assets/models/primitives.hpp"

#include <glm/gtc/color_space.hpp>

#include <array>
#include <ranges>

namespace tenon::art {

Mesh turned(const std::vector<Vec2>& outline, std::uint32_t segments) {
    Mesh mesh;
    for (const auto& [upper, lower] : outline | std::views::pairwise) {
        const Vec2 normal = glm::normalize(Vec2{upper.y - lower.y, lower.x - upper.x});
        const std::array profile{ProfilePoint{.position = upper, .normal = normal, .v = 0},
                                 ProfilePoint{.position = lower, .normal = normal, .v = 1}};
        add_revolved(mesh, profile, segments);
    }
    return mesh;
}

Mesh faceted(const Mesh& smooth) {
    Mesh mesh;
    for (const auto triangle : smooth.indices | std::views::chunk(3)) {
        const auto corner = [&](int index) { return smooth.vertices[triangle[index]].position; };
        const Vec3 normal = glm::normalize(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
        for (const int index : {0, 1, 2}) {
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
            mesh.vertices.push_back({.position = corner(index), .normal = normal});
        }
    }
    return mesh;
}

void add(Mesh& whole, const Mesh& piece, const Vec3& color, const Mat4& matrix) {
    const glm::mat3 for_normals = glm::transpose(glm::inverse(glm::mat3{matrix}));
    const auto first = static_cast<std::uint32_t>(whole.vertices.size());
    for (const Vertex& vertex : piece.vertices) {
        whole.vertices.push_back({
            .position = Vec3{matrix * Vec4{vertex.position, 1}},
            .normal = glm::normalize(for_normals * vertex.normal),
            .uv = vertex.uv,
            .color = {glm::convertSRGBToLinear(color), 1},
        });
    }
    for (const std::uint32_t index : piece.indices) {
        whole.indices.push_back(first + index);
    }
}

}  // namespace tenon::art
