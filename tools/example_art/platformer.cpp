#include "art.hpp"
#include "assets/models/primitives.hpp"

#include <tenon/pose.hpp>

#include <array>

namespace tenon::art {
namespace {

// The colours are in sRGB.
constexpr Vec3 lawn{0.45F, 0.72F, 0.27F};
constexpr Vec3 soil{0.6F, 0.43F, 0.3F};
constexpr Vec3 cliff{0.55F, 0.48F, 0.47F};
constexpr Vec3 bark{0.45F, 0.3F, 0.2F};
constexpr Vec3 masonry{0.82F, 0.77F, 0.68F};
constexpr Vec3 white{1, 1, 1};
constexpr Vec3 ink{0.08F, 0.09F, 0.14F};

Mat4 at(const Vec3& position, const Vec3& size = Vec3{1}, const Vec3& angles = Vec3{0}) {
    return to_matrix({.position = position, .angles = angles, .scale = size});
}

/// Returns noise from -1 to 1. Vertices at the same position get the same value.
float wobble(const Vec3& point, int salt) {
    const glm::ivec3 cell{glm::round(point * 50.0F)};
    return (2 * noise(cell.x + (cell.y * 131), cell.z + (salt * 977))) - 1;
}

/// Returns the mesh with flat shading, and with each vertex moved by up to `amount`.
Mesh roughened(Mesh mesh, const Vec3& amount) {
    for (Vertex& vertex : mesh.vertices) {
        vertex.position +=
            amount * Vec3{wobble(vertex.position, 1), wobble(vertex.position, 2), wobble(vertex.position, 3)};
    }
    return faceted(mesh);
}

/// Like the built-in sphere, but with far fewer triangles.
Mesh smooth_ball() {
    std::vector<ProfilePoint> profile;
    profile.reserve(11);
    for (int ring = 0; ring <= 10; ++ring) {
        const float angle = glm::radians(18.0F * static_cast<float>(ring));
        const Vec2 normal{ring % 10 == 0 ? 0 : glm::sin(angle), glm::cos(angle)};
        profile.push_back({.position = normal / 2.0F, .normal = normal});
    }
    Mesh mesh;
    add_revolved(mesh, profile, 18);
    return mesh;
}

Mesh lump() {
    return roughened(
        turned({{0, 0.5F}, {0.3F, 0.4F}, {0.5F, 0.12F}, {0.46F, -0.2F}, {0.26F, -0.42F}, {0, -0.5F}}, 7),
        Vec3{0.05F});
}

Model model_of(Mesh mesh, float roughness = 0.85F, float speckle = 0) {
    for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
        mesh.vertices[index].color *= Vec4{Vec3{1 - (speckle * noise(static_cast<int>(index / 3), 5))}, 1};
    }
    Model model;
    model.add({.mesh = std::make_shared<const Mesh>(std::move(mesh)), .material = {.roughness = roughness}});
    return model;
}

/// The island has a radius of 1.
Model island() {
    constexpr Vec3 sideways{0.035F, 0, 0.035F};
    Mesh mesh;
    add(mesh,
        roughened(
            turned({{0, 0}, {0.35F, 0}, {0.7F, 0}, {1, 0}, {1.04F, -0.04F}, {1.02F, -0.1F}, {0.92F, -0.11F}},
                   16),
            sideways),
        lawn);
    add(mesh, roughened(turned({{0.92F, -0.11F}, {0.93F, -0.3F}, {0.8F, -0.32F}}, 16), sideways), soil);
    add(mesh,
        roughened(turned({{0.86F, -0.24F}, {0.8F, -0.55F}, {0.55F, -0.85F}, {0.3F, -1.2F}, {0, -1.5F}}, 9),
                  Vec3{0.07F}),
        cliff);
    return model_of(mesh, 0.95F, 0.16F);
}

Model pine() {
    Mesh mesh;
    add(mesh, faceted(turned({{0.14F, 1}, {0.22F, 0}}, 6)), bark);
    for (const float tier : {0.0F, 1.0F, 2.0F}) {
        add(mesh, roughened(turned({{0, 1.5F}, {1.1F - (0.25F * tier), 0}, {0, 0.1F}}, 7), Vec3{0.05F}),
            Vec3{0.16F, 0.48F, 0.3F} + 0.04F * tier,
            at({0, 0.8F + (0.8F * tier), 0}, Vec3{1}, {0, 25 * tier, 0}));
    }
    return model_of(mesh, 0.9F, 0.15F);
}

Model blossom_tree() {
    Mesh mesh;
    add(mesh, faceted(turned({{0.12F, 2}, {0.16F, 0.5F}, {0.28F, 0}}, 6)), bark);
    for (const Vec4& ball :
         {Vec4{0, 2.6F, 0, 2}, {0.8F, 2.1F, 0.2F, 1.4F}, {-0.7F, 2.2F, -0.3F, 1.5F}, {0, 2, 0.7F, 1.2F}}) {
        add(mesh, lump(), {1, 0.66F, 0.74F}, at(Vec3{ball}, Vec3{ball.w}));
    }
    return model_of(mesh, 0.9F, 0.15F);
}

Model flowers() {
    constexpr std::array petals{Vec3{1, 0.85F, 0.25F}, white, Vec3{1, 0.45F, 0.45F}};
    Mesh mesh;
    for (int index = 0; index < 14; ++index) {
        const Vec3 foot{(noise(index, 1) - 0.5F) * 1.6F, 0, (noise(index, 2) - 0.5F) * 1.6F};
        const float height = 0.2F + (0.15F * noise(index, 3));
        add(mesh, faceted(turned({{0, height}, {0.045F, 0}}, 3)), {0.3F, 0.6F, 0.2F}, at(foot));
        if (index < 6) {
            add(mesh, lump(), petals.at(static_cast<std::size_t>(index % 3)),
                at(foot + Vec3{0, height, 0}, {0.17F, 0.09F, 0.17F}));
        }
    }
    return model_of(mesh);
}

Model heap(const Vec3& color, std::initializer_list<Vec4> balls) {
    Mesh mesh;
    for (const Vec4& ball : balls) {
        add(mesh, lump(), color, at(Vec3{ball}, Vec3{1, 0.75F, 1} * ball.w, {0, 90 * ball.x, 0}));
    }
    return model_of(mesh, 1, 0.06F);
}

/// The arch is 5 m wide, with a 3 m opening.
Model arch() {
    const Mesh block = roughened(make_primitive(Primitive::cube), Vec3{0.03F});
    Mesh mesh;
    for (int course = 0; course < 8; ++course) {
        const int row = course / 2;
        add(mesh, block, masonry - 0.08F * noise(course, 4),
            at({course % 2 == 0 ? -2 : 2, 0.42F + (0.86F * static_cast<float>(row)), 0},
               {0.95F, 0.84F, 0.95F}, {0, 14 * (noise(course, 9) - 0.5F), 0}));
    }
    add(mesh, block, masonry, at({0, 3.75F, 0}, {5.4F, 0.62F, 1.15F}));
    add(mesh, lump(), lawn, at({-1.7F, 4.05F, 0}, {1.7F, 0.45F, 1.4F}));
    return model_of(mesh);
}

/// The raft is 3 m square, with its origin on its top face.
Model raft() {
    const Mesh board = make_primitive(Primitive::cube);
    Mesh mesh;
    for (int plank = -2; plank <= 2; ++plank) {
        add(mesh, board, Vec3{0.85F, 0.65F, 0.42F} - 0.1F * noise(plank, 3),
            at({0, -0.09F, 0.6F * static_cast<float>(plank)}, {3, 0.18F, 0.55F}));
    }
    for (const float side : {-1.1F, 1.1F}) {
        add(mesh, board, bark, at({side, -0.29F, 0}, {0.3F, 0.22F, 3.1F}));
    }
    return model_of(mesh);
}

void add_eyes(Mesh& mesh, const Vec3& right_eye, float size) {
    const Mesh ball = smooth_ball();
    for (const float side : {-1.0F, 1.0F}) {
        const Vec3 eye = right_eye * Vec3{side, 1, 1};
        add(mesh, ball, white, at(eye, Vec3{1, 1.2F, 0.7F} * size));
        add(mesh, ball, ink, at(eye - Vec3{0, 0, 0.24F * size}, Vec3{0.55F, 0.7F, 0.35F} * size));
    }
}

/// A fox, without its feet.
Model hero() {
    constexpr Vec3 fur{0.98F, 0.5F, 0.16F};
    const Mesh ball = smooth_ball();
    const Mesh ear = make_primitive(Primitive::cone);
    Mesh mesh;
    add(mesh, ball, fur, at({0, 0.5F, 0}, {0.62F, 0.72F, 0.56F}));
    add(mesh, ball, white, at({0, 0.48F, -0.1F}, {0.44F, 0.52F, 0.42F}));
    add(mesh, ball, {0.15F, 0.5F, 0.85F}, at({0, 0.78F, 0}, {0.6F, 0.2F, 0.56F}));
    add(mesh, ball, fur, at({0, 1.08F, 0}, {0.76F, 0.62F, 0.64F}));
    add(mesh, ball, white, at({0, 0.98F, -0.27F}, {0.36F, 0.24F, 0.36F}));
    add(mesh, ball, ink, at({0, 1.02F, -0.45F}, Vec3{0.09F}));
    add_eyes(mesh, {0.15F, 1.16F, -0.26F}, 0.15F);
    for (const float side : {-1.0F, 1.0F}) {
        add(mesh, ear, fur, at({0.25F * side, 1.47F, 0}, {0.28F, 0.38F, 0.18F}, {0, 0, -18 * side}));
        add(mesh, ball, fur, at({0.33F * side, 0.55F, 0}, {0.16F, 0.36F, 0.18F}, {0, 0, 25 * side}));
    }
    add(mesh, ball, fur, at({0, 0.5F, 0.48F}, {0.3F, 0.3F, 0.62F}, {-30, 0, 0}));
    add(mesh, ball, white, at({0, 0.63F, 0.7F}, {0.21F, 0.21F, 0.3F}, {-30, 0, 0}));
    return model_of(mesh, 0.7F);
}

Model slime() {
    const Mesh ball = smooth_ball();
    Mesh mesh;
    add(mesh, ball, {0.6F, 0.35F, 0.9F}, at({0, 0.42F, 0}, {1.1F, 0.95F, 1.1F}));
    add(mesh, ball, {0.6F, 0.35F, 0.9F}, at({0, 0.1F, 0}, {1.3F, 0.35F, 1.3F}));
    add_eyes(mesh, {0.2F, 0.58F, -0.45F}, 0.24F);
    return model_of(mesh, 0.25F);
}

/// The model is white, so that a material can colour it. Its origin is at its centre.
Model trinket(const std::vector<Vec2>& outline, std::uint32_t segments, const Vec3& angles) {
    Mesh mesh;
    add(mesh, faceted(turned(outline, segments)), white, at(Vec3{0}, Vec3{1}, angles));
    return model_of(mesh);
}

}  // namespace

std::map<std::string, Model> platformer_models() {
    return {
        {"arch", arch()},
        {"blossom_tree", blossom_tree()},
        {"cloud", heap(white, {{0, 0, 0, 3},
                               {1.7F, -0.2F, 0.3F, 2.2F},
                               {-1.8F, -0.3F, 0, 2},
                               {0.4F, -0.3F, 1.3F, 1.9F},
                               {-3, -0.5F, 0.3F, 1.2F}})},
        {"coin", trinket({{0, 0.03F},
                          {0.24F, 0.03F},
                          {0.27F, 0.06F},
                          {0.35F, 0.05F},
                          {0.35F, -0.05F},
                          {0.27F, -0.06F},
                          {0.24F, -0.03F},
                          {0, -0.03F}},
                         16, {90, 0, 0})},
        {"flowers", flowers()},
        {"gem", trinket({{0, 0.3F}, {0.24F, 0.3F}, {0.4F, 0.1F}, {0, -0.42F}}, 6, Vec3{0})},
        {"hero", hero()},
        {"island", island()},
        {"lighthouse", lighthouse()},
        {"pine", pine()},
        {"raft", raft()},
        {"rocks", heap({0.66F, 0.66F, 0.7F}, {{0, 0.2F, 0, 1.1F}, {0.6F, 0.1F, 0.3F, 0.6F}})},
        {"slime", slime()},
    };
}

}  // namespace tenon::art
