#include "assets/models/primitives.hpp"

#include <array>
#include <numbers>

namespace tenon {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float radius = 0.5F;
constexpr std::uint32_t round_segments = 48;
constexpr int hemisphere_rings = 12;

std::uint32_t next_index(const Mesh& mesh) {
    return static_cast<std::uint32_t>(mesh.vertices.size());
}

/// Adds a unit square that shows a whole texture, upright and not mirrored.
void add_square(Mesh& mesh, const Vec3& center, const Vec3& normal, const Vec3& up) {
    const Vec3 right = glm::cross(up, normal);
    const std::uint32_t first = next_index(mesh);
    for (const Vec2 uv : {Vec2{0, 0}, Vec2{0, 1}, Vec2{1, 1}, Vec2{1, 0}}) {
        const Vec3 position = center + right * (uv.x - 0.5F) + up * (0.5F - uv.y);
        mesh.vertices.push_back({.position = position, .normal = normal, .uv = uv});
    }
    mesh.indices.append_range(std::array{first, first + 1, first + 2, first, first + 2, first + 3});
}

void add_cube(Mesh& mesh) {
    for (const Vec3 side : {Vec3{1, 0, 0}, Vec3{-1, 0, 0}, Vec3{0, 0, 1}, Vec3{0, 0, -1}}) {
        add_square(mesh, side / 2.0F, side, {0, 1, 0});
    }
    add_square(mesh, {0, 0.5F, 0}, {0, 1, 0}, {0, 0, -1});
    add_square(mesh, {0, -0.5F, 0}, {0, -1, 0}, {0, 0, 1});
}

/// Adds the flat end at the top (`side` is 1) or the bottom (-1), with a planar texture mapping.
void add_cap(Mesh& mesh, float side) {
    const ProfilePoint center{.position = {0, side / 2}, .normal = {0, side}};
    const ProfilePoint rim{.position = {radius, side / 2}, .normal = {0, side}};
    const std::uint32_t first = next_index(mesh);
    add_revolved(mesh, side > 0 ? std::array{center, rim} : std::array{rim, center}, round_segments);
    for (Vertex& vertex : std::span{mesh.vertices}.subspan(first)) {
        vertex.uv = Vec2{vertex.position.x, vertex.position.z * side} + 0.5F;
    }
}

void add_wall(Mesh& mesh, float top_radius) {
    const Vec2 normal = glm::normalize(Vec2{1, radius - top_radius});
    const std::array profile{
        ProfilePoint{.position = {top_radius, 0.5F}, .normal = normal, .v = 0},
        ProfilePoint{.position = {radius, -0.5F}, .normal = normal, .v = 1},
    };
    add_revolved(mesh, profile, round_segments);
}

/// Adds two hemispheres that are `gap` apart. A gap of 0 gives a sphere.
void add_capsule(Mesh& mesh, float gap) {
    std::vector<ProfilePoint> profile;
    const auto add_ring = [&](int ring, float below) {
        const float angle = pi / 2 * static_cast<float>(ring) / hemisphere_rings;
        const Vec2 normal{ring == 2 * hemisphere_rings ? 0 : std::sin(angle), std::cos(angle)};
        profile.push_back({
            .position = normal * radius + Vec2{0, (gap / 2) - below},
            .normal = normal,
            .v = ((angle * radius) + below) / ((pi * radius) + gap),
        });
    };
    for (int ring = 0; ring <= hemisphere_rings; ++ring) {
        add_ring(ring, 0);
    }
    for (int ring = hemisphere_rings + (gap > 0 ? 0 : 1); ring <= 2 * hemisphere_rings; ++ring) {
        add_ring(ring, gap);
    }
    add_revolved(mesh, profile, round_segments);
}

}  // namespace

void add_revolved(Mesh& mesh, std::span<const ProfilePoint> profile, std::uint32_t segments) {
    const std::uint32_t first = next_index(mesh);
    for (const ProfilePoint& point : profile) {
        // The seam is at -Z. Its vertices are duplicated because they need different UVs.
        for (std::uint32_t segment = 0; segment <= segments; ++segment) {
            const float angle =
                2 * pi * static_cast<float>(segment % segments) / static_cast<float>(segments);
            const Vec3 outward{-std::sin(angle), 0, -std::cos(angle)};
            mesh.vertices.push_back({
                .position = outward * point.position.x + Vec3{0, point.position.y, 0},
                .normal = outward * point.normal.x + Vec3{0, point.normal.y, 0},
                .uv = {static_cast<float>(segment) / static_cast<float>(segments), point.v},
            });
        }
    }
    for (std::uint32_t ring = 0; ring + 1 < profile.size(); ++ring) {
        for (std::uint32_t segment = 0; segment < segments; ++segment) {
            const std::uint32_t upper = first + (ring * (segments + 1)) + segment;
            const std::uint32_t lower = upper + segments + 1;
            // A ring on the axis is a single point, where one of the two triangles would have no area.
            if (profile[ring + 1].position.x > 0) {
                mesh.indices.append_range(std::array{upper, lower, lower + 1});
            }
            if (profile[ring].position.x > 0) {
                mesh.indices.append_range(std::array{upper, lower + 1, upper + 1});
            }
        }
    }
}

Mesh make_primitive(Primitive primitive) {
    Mesh mesh;
    switch (primitive) {
    case Primitive::none:
        break;
    case Primitive::cube:
        add_cube(mesh);
        break;
    case Primitive::sphere:
        add_capsule(mesh, 0);
        break;
    case Primitive::plane:
        add_square(mesh, Vec3{0}, {0, 1, 0}, {0, 0, -1});
        break;
    case Primitive::cylinder:
        add_cap(mesh, 1);
        add_wall(mesh, radius);
        add_cap(mesh, -1);
        break;
    case Primitive::cone:
        add_wall(mesh, 0);
        add_cap(mesh, -1);
        break;
    case Primitive::capsule:
        add_capsule(mesh, 1);
        break;
    }
    return mesh;
}

}  // namespace tenon
