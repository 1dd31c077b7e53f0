#include "particles/collider_copy.hpp"

#include <algorithm>
#include <ranges>

namespace tenon::effects {
namespace {

/// Returns the hit, with its distance as a fraction of `way`.
std::optional<Hit> hit_triangle(const std::array<Vec3, 3>& corners, const Vec3& from, const Vec3& way) {
    const Vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    const float height = glm::dot(from - corners[0], normal);
    const float descent = -glm::dot(way, normal);
    if (const bool crosses = descent > 0 && height >= 0 && height <= descent; !crosses) {
        return std::nullopt;
    }
    const Vec3 point = from + (way * (height / descent));
    const float tolerance = -1e-5F * glm::dot(normal, normal);  // No particle slips between two triangles.
    for (std::size_t side = 0; side < 3; ++side) {
        const Vec3& start = corners.at(side);
        if (glm::dot(glm::cross(corners.at((side + 1) % 3) - start, point - start), normal) < tolerance) {
            return std::nullopt;
        }
    }
    return Hit{.point = point, .normal = glm::normalize(normal), .distance = height / descent};
}

}  // namespace

ColliderCopy::ColliderCopy(const World& world, const Bounds& region, LayerMask layers) {
    for (const ColliderMesh& mesh : collider_meshes(world, region, {.layers = layers})) {
        for (const auto corners : std::views::chunk(mesh.indices, 3)) {
            triangles_.push_back(
                {mesh.vertices[corners[0]], mesh.vertices[corners[1]], mesh.vertices[corners[2]]});
        }
    }
    add_node(triangles_);
}

void ColliderCopy::add_node(std::span<Triangle> triangles) {
    Bounds bounds;
    for (const Vec3& corner : std::views::join(triangles)) {
        bounds.add(corner);
    }
    const std::size_t index = nodes_.size();
    nodes_.push_back({.bounds = bounds});
    if (constexpr std::size_t leaf_size = 4; triangles.size() <= leaf_size) {
        nodes_[index].triangles = triangles;
    } else {
        const int axis = std::ranges::max({0, 1, 2}, {}, [&](int each) { return bounds.size()[each]; });
        const std::size_t half = triangles.size() / 2;
        std::ranges::nth_element(
            triangles, triangles.subspan(half).begin(), {},
            [axis](const Triangle& each) { return (each[0] + each[1] + each[2])[axis]; });
        add_node(triangles.first(half));
        add_node(triangles.subspan(half));
    }
    nodes_[index].end = nodes_.size();
}

std::optional<Hit> ColliderCopy::first_hit(const Vec3& from, const Vec3& to) const {
    const Vec3 low = glm::min(from, to);
    const Vec3 high = glm::max(from, to);
    std::optional<Hit> first;
    for (std::size_t index = 0; index < nodes_.size();) {
        const Node& node = nodes_[index];
        const bool touches = glm::all(glm::lessThanEqual(low, node.bounds.max)) &&
                             glm::all(glm::lessThanEqual(node.bounds.min, high));
        for (const Triangle& triangle : node.triangles.first(touches ? node.triangles.size() : 0)) {
            const std::optional<Hit> hit = hit_triangle(triangle, from, to - from);
            first = hit && (!first || hit->distance < first->distance) ? hit : first;
        }
        index = touches ? index + 1 : node.end;
    }
    return first;
}

}  // namespace tenon::effects
