#include "art.hpp"
#include "assets/models/primitives.hpp"

#include <tenon/pose.hpp>

#include <array>

namespace tenon::art {
namespace {

// The colours are in sRGB.
constexpr Vec3 cream{0.93F, 0.91F, 0.86F};
constexpr Vec3 red{0.76F, 0.22F, 0.19F};
constexpr Vec3 iron{0.2F, 0.23F, 0.27F};
constexpr Vec3 stone{0.62F, 0.6F, 0.57F};
constexpr Vec3 rock{0.47F, 0.47F, 0.49F};
constexpr Vec3 glass{0.2F, 0.36F, 0.5F};
constexpr Vec3 lamp{1, 0.88F, 0.42F};
constexpr Vec3 wood{0.42F, 0.27F, 0.17F};

constexpr float tower_foot = 0.45F;
constexpr float gallery = 4.0F;

/// Returns a matrix that moves a shape to `position` (distance from the axis, and height), and then rotates
/// it around the axis, starting from +Z.
Mat4 placed(float degrees, const Vec2& position, const Vec3& size) {
    return to_matrix({.angles = {0, degrees, 0}}) *
           to_matrix({.position = {0, position.y, position.x}, .scale = size});
}

void add_box(Mesh& whole, const Vec3& color, float degrees, const Vec2& position, const Vec3& size) {
    add(whole, make_primitive(Primitive::cube), color, placed(degrees, position, size));
}

void add_base(Mesh& mesh) {
    add(mesh, faceted(turned({{0, tower_foot}, {1.1F, tower_foot}, {1.2F, 0}, {0, 0}}, 12)), stone);
    add_box(mesh, stone, 0, {1.2F, 0.15F}, {0.7F, 0.3F, 0.4F});
    add_box(mesh, stone, 0, {1.45F, 0.075F}, {0.8F, 0.15F, 0.4F});

    const Mesh boulder = faceted(turned({{0, 1}, {0.3F, 0.85F}, {0.55F, 0.35F}, {0.45F, 0}}, 5));
    for (int index = 0; index < 9; ++index) {
        const float degrees = 48 + (33 * static_cast<float>(index));
        const Vec3 size =
            Vec3{0.55F, 0.25F, 0.45F} + 0.4F * Vec3{noise(index, 3), noise(index, 4), noise(index, 5)};
        add(mesh, boulder, rock * (0.85F + (0.3F * noise(index, 6))), placed(degrees, {1.25F, 0}, size));
    }
}

void add_openings(Mesh& mesh) {
    add_box(mesh, cream, 0, {0.8F, 0.92F}, {0.6F, 0.96F, 0.26F});
    add_box(mesh, wood, 0, {0.82F, 0.87F}, {0.44F, 0.84F, 0.26F});
    add_box(mesh, iron, 0, {0.84F, 1.43F}, {0.72F, 0.07F, 0.36F});
    for (const auto& [degrees, position] :
         {std::pair{0.0F, Vec2{0.62F, 2.65F}}, std::pair{120.0F, Vec2{0.7F, 1.8F}},
          std::pair{240.0F, Vec2{0.7F, 1.8F}}}) {
        add_box(mesh, cream, degrees, position, {0.3F, 0.44F, 0.2F});
        add_box(mesh, glass, degrees, position, {0.2F, 0.34F, 0.22F});
    }
}

void add_gallery(Mesh& mesh) {
    add(mesh, turned({{0.9F, gallery - 0.08F}, {0.56F, gallery - 0.32F}}, 24), cream);
    add(mesh, turned({{0, gallery}, {0.96F, gallery}, {0.96F, gallery - 0.08F}, {0, gallery - 0.08F}}, 24),
        iron);
    for (int post = 0; post < 12; ++post) {
        add_box(mesh, iron, 30 * static_cast<float>(post), {0.9F, gallery + 0.18F}, {0.035F, 0.36F, 0.035F});
    }
    constexpr float top = gallery + 0.39F;
    constexpr float bottom = gallery + 0.35F;
    add(mesh, turned({{0.87F, top}, {0.93F, top}, {0.93F, bottom}, {0.87F, bottom}, {0.87F, top}}, 24), iron);
}

void add_lantern(Mesh& mesh) {
    constexpr float sill = gallery + 0.25F;
    constexpr float eaves = gallery + 0.9F;
    add(mesh, faceted(turned({{0, sill}, {0.5F, sill}, {0.5F, gallery}}, 8)), red);
    add(mesh, faceted(turned({{0.44F, eaves}, {0.44F, sill}}, 8)), lamp);
    for (int bar = 0; bar < 8; ++bar) {
        add_box(mesh, iron, 45 * static_cast<float>(bar), {0.44F, (sill + eaves) / 2},
                {0.045F, eaves - sill, 0.045F});
    }
    add(mesh, faceted(turned({{0, eaves + 0.5F}, {0.64F, eaves + 0.05F}, {0.64F, eaves}, {0, eaves}}, 8)),
        red);
    add(mesh, faceted(turned({{0, eaves + 0.7F}, {0.07F, eaves + 0.54F}, {0, eaves + 0.44F}}, 6)), iron);
}

}  // namespace

Model lighthouse() {
    Mesh tower;
    // Use several rings, because one tall trapezium would shear the brick texture.
    std::vector<ProfilePoint> wall;
    for (int ring = 0; ring <= 8; ++ring) {
        const float v = static_cast<float>(ring) / 8;
        wall.push_back({.position = glm::mix(Vec2{0.56F, gallery - 0.2F}, Vec2{0.9F, tower_foot}, v),
                        .normal = glm::normalize(Vec2{1, 0.1F}),
                        .v = v});
    }
    add_revolved(tower, wall, 24);

    Mesh trim;
    add_base(trim);
    add_openings(trim);
    add_gallery(trim);
    add_lantern(trim);

    Model model;
    model.add({.mesh = std::make_shared<const Mesh>(std::move(tower)),
               .material = {.roughness = 0.75F,
                            .base_color_map = {.image = std::make_shared<const Image>(tower_texture())}}});
    model.add({.mesh = std::make_shared<const Mesh>(std::move(trim)), .material = {.roughness = 0.6F}});
    return model;
}

}  // namespace tenon::art
