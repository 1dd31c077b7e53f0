#include "dungeon/sculpture.hpp"

#include "art.hpp"
#include "assets/models/primitives.hpp"

#include <tenon/pose.hpp>

#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <ranges>
#include <utility>

namespace tenon::art {
namespace {

/// Adds a convex polygon of a convex shape around the origin, so that it faces outwards.
void add_outward_face(Mesh& mesh, std::vector<std::uint32_t> corners) {
    const auto at = [&](std::size_t index) { return mesh.vertices[corners[index]].position; };
    if (glm::dot(glm::cross(at(1) - at(0), at(2) - at(0)), at(0)) < 0) {
        std::ranges::reverse(corners);
    }
    for (std::size_t index = 2; index < corners.size(); ++index) {
        mesh.indices.append_range(std::array{corners[0], corners[index - 1], corners[index]});
    }
}

/// Each corner has three vertices, one on each of its faces. A corner's bits say on which side of each axis
/// it is.
Mesh bevelled_box(const Vec3& size) {
    const float bevel = std::min(0.22F * std::min({size.x, size.y, size.z}), 0.07F);
    Mesh mesh;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 side = (Vec3{glm::ivec3{corner, corner / 2, corner / 4} % 2} * 2.0F) - 1.0F;
        for (int axis = 0; axis < 3; ++axis) {
            Vec3 normal{0};
            normal[axis] = side[axis];
            mesh.vertices.push_back(
                {.position = (side * ((size / 2.0F) - bevel)) + (normal * bevel), .normal = normal});
        }
    }
    const auto vertex = [](std::uint32_t corner, std::uint32_t axis) { return (3 * corner) + (axis % 3); };
    for (std::uint32_t corner = 0; corner < 8; ++corner) {
        add_outward_face(mesh, {vertex(corner, 0), vertex(corner, 1), vertex(corner, 2)});
        for (std::uint32_t axis = 0; axis < 3; ++axis) {
            const std::uint32_t along = 1U << axis;
            const std::uint32_t u = 1U << ((axis + 1) % 3);
            const std::uint32_t v = 1U << ((axis + 2) % 3);
            if ((corner & along) == 0) {
                add_outward_face(mesh, {vertex(corner, axis + 1), vertex(corner | along, axis + 1),
                                        vertex(corner | along, axis + 2), vertex(corner, axis + 2)});
            }
            if ((corner & (u | v)) == 0) {
                add_outward_face(mesh, {vertex(corner, axis), vertex(corner | u, axis),
                                        vertex(corner | u | v, axis), vertex(corner | v, axis)});
            }
        }
    }
    return mesh;
}

Mesh coarse_ball() {
    constexpr int rings = 6;
    std::vector<ProfilePoint> profile;
    for (int ring = 0; ring <= rings; ++ring) {
        const float angle = glm::pi<float>() * static_cast<float>(ring) / rings;
        const Vec2 normal{ring % rings == 0 ? 0 : std::sin(angle), std::cos(angle)};
        profile.push_back({.position = normal / 2.0F, .normal = normal});
    }
    Mesh mesh;
    add_revolved(mesh, profile, 10);
    return mesh;
}

}  // namespace

void Sculpture::box(const Vec3& center, const Vec3& size, const Paint& paint, const Vec3& degrees) {
    place(bevelled_box(size), paint, to_matrix({center, degrees}));
}

void Sculpture::ball(const Vec3& center, const Vec3& size, const Paint& paint) {
    place(coarse_ball(), paint, to_matrix({center, Vec3{0}, size}));
}

void Sculpture::turn(const Vec3& origin, const std::vector<Vec2>& outline, std::uint32_t sides,
                     const Paint& paint, const Vec3& degrees, const Vec3& scale) {
    const Mesh smooth = turned(outline, sides);
    place(sides < 8 ? faceted(smooth) : smooth, paint, to_matrix({origin, degrees, scale}));
}

void Sculpture::place(const Mesh& piece, const Paint& paint, const Mat4& matrix) {
    Mesh& mesh = meshes_.at(std::to_underlying(paint.finish));
    add(mesh, piece, paint.color, matrix);
    if (joint_) {
        mesh.skin.resize(mesh.vertices.size(), {.joints = {*joint_, 0, 0, 0}});
    }
    if (paint.finish == Finish::glowing) {
        glow_ = 2.5F * glm::convertSRGBToLinear(paint.color);
    }
}

Model Sculpture::model() const {
    const std::array<Material, 3> materials{{{.name = "matte", .roughness = 0.8F},
                                             {.name = "metal", .metallic = 0.45F, .roughness = 0.38F},
                                             {.name = "glow", .emissive = glow_}}};
    Model model;
    for (const auto& [mesh, material] : std::views::zip(meshes_, materials)) {
        if (!mesh.vertices.empty()) {
            model.add({.mesh = std::make_shared<Mesh>(mesh), .material = material});
        }
    }
    return model;
}

}  // namespace tenon::art
