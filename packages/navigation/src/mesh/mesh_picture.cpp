#include "mesh/mesh_picture.hpp"

#include <algorithm>
#include <ranges>

namespace tenon::navigation {
namespace {

/// The mesh follows the ground only roughly, so it is drawn a little above.
constexpr Vec3 lift{0, 0.1F, 0};

Vec4 color_of_area(std::uint8_t area, float alpha) {
    constexpr std::array areas{Vec3{1, 0.45F, 0.02F}, Vec3{0.6F, 0.1F, 0.9F}, Vec3{0.15F, 0.8F, 0.1F},
                               Vec3{0.9F, 0.05F, 0.1F}};
    return {area == 0 ? Vec3{0.02F, 0.45F, 0.95F} : areas.at((area - 1U) % areas.size()), alpha};
}

void add_triangle(Mesh& mesh, std::initializer_list<Vec3> corners, const Vec4& color) {
    for (const Vec3& corner : corners) {
        mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
        mesh.vertices.push_back({.position = corner + lift, .color = color});
    }
}

void add_edge(Mesh& mesh, const Vec3& from, const Vec3& to, float width, const Vec4& color) {
    if (flat_distance(from, to) > 0) {
        const Vec3 aside = glm::normalize(Vec3{from.z - to.z, 0, to.x - from.x}) * (width / 2);
        add_triangle(mesh, {from - aside, from + aside, to + aside}, color);
        add_triangle(mesh, {from - aside, to + aside, to - aside}, color);
    }
}

std::shared_ptr<const Model> model_of_tile(const BakedTile& tile) {
    constexpr std::size_t corners = BakedTile::most_corners;
    constexpr std::uint16_t none = 0xFFFF;
    Mesh mesh;
    for (std::size_t polygon = 0; polygon < tile.areas.size(); ++polygon) {
        const std::span detail = std::span{tile.detail_meshes}.subspan(4 * polygon, 4);
        const std::span vertices = std::span{tile.detail_vertices}.subspan(detail[0], detail[1]);
        for (const auto each : std::views::chunk(
                 std::span{tile.detail_triangles}.subspan(4UZ * detail[2], 4UZ * detail[3]), 4)) {
            add_triangle(mesh, {vertices[each[0]], vertices[each[1]], vertices[each[2]]},
                         color_of_area(tile.areas[polygon], 0.35F));
        }
        // A polygon lists its corners and then its neighbours. Its detail mesh begins with those corners.
        const std::span own = std::span{tile.polygons}.subspan(2 * corners * polygon, 2 * corners);
        const auto count =
            static_cast<std::size_t>(std::ranges::find(own.first(corners), none) - own.begin());
        for (std::size_t edge = 0; edge < count; ++edge) {
            const bool is_outer = own[corners + edge] == none;
            add_edge(mesh, vertices[edge], vertices[(edge + 1) % count], is_outer ? 0.06F : 0.02F,
                     {0, 0.03F, 0.12F, is_outer ? 0.9F : 0.25F});
        }
    }
    auto model = std::make_shared<Model>();
    model->add({.mesh = std::make_shared<const Mesh>(std::move(mesh)),
                .material = {.name = "Navigation Mesh",
                             .alpha_mode = AlphaMode::blend,
                             .double_sided = true,
                             .unlit = true}});
    return model;
}

}  // namespace

void MeshPicture::draw(const TiledMesh& mesh, Entity surface, SceneCanvas& canvas) {
    auto known = std::exchange(models_, {});
    for (const std::shared_ptr<const BakedTile>& tile : std::views::values(mesh.tiles())) {
        const std::shared_ptr<const Model>& model = models_[tile] =
            known.contains(tile) ? known[tile] : model_of_tile(*tile);
        canvas.draw(MeshDraw{.model = model, .style = {.entity = surface}});
    }
}

}  // namespace tenon::navigation
