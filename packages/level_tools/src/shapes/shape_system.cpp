// The system that gives greybox shapes their meshes.
#include "shapes/shape_mesh.hpp"

#include <tenon/content.hpp>
#include <tenon/shader.hpp>
#include <tenon/system.hpp>

namespace tenon::level_tools {
namespace {

/// Keeps the grid at 1 m on a scaled entity. `across` and `down` are the texture's axes, as FaceList chooses
/// them.
constexpr std::string_view grid_shader = R"(
#pragma margin 0
void vertex(inout Vertex v) {
    mat3 axes = mat3(object_matrix());
    vec3 normal = normalize(v.normal * axes);
    bool is_floor = abs(normal.y) > 0.5;
    vec3 across = is_floor ? vec3(1, 0, 0) : normalize(cross(vec3(0, 1, 0), normal));
    vec3 down = is_floor ? vec3(0, 0, 1) : vec3(0, 1, 0);
    v.uv *= vec2(length(axes * across), length(axes * down));
})";

/// One metre of the grid: a line around it, and fainter ones through its middle.
Material grid_material() {
    constexpr int side = 128;
    Image image{side, side};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const auto is_near = [&](int spacing, int reach) {
                return (x + reach) % spacing < 2 * reach || (y + reach) % spacing < 2 * reach;
            };
            const bool is_light_square = (x < side / 2) == (y < side / 2);
            const auto level = static_cast<std::uint8_t>(is_near(side, 2)  ? 110
                                                         : is_light_square ? 188
                                                                           : 178);
            image.at(x, y) = {.r = level, .g = level, .b = level};
        }
    }
    return {.name = "Metre Grid",
            .roughness = 0.9F,
            .base_color_map = {.image = std::make_shared<const Image>(std::move(image))},
            .shader = std::make_shared<const Shader>(Shader::parse(grid_shader, "metre grid").value())};
}

}  // namespace

class ShapeSystem final : public SystemPlugin, public ShapeBuilder {
public:
    static void describe(Description<ShapeSystem>& type) {
        type.system_name("tenon.level_tools")
            .display_name("Level Tools")
            .draws_in_previews()
            .before("tenon.physics");
    }

    void on_attach() override { provide<ShapeBuilder>(*this); }
    void on_start() override { changed_ = world().watch<Shape>(); }
    void on_begin_step(float /*seconds*/) override { rebuild_changed(); }
    void on_end_frame(float /*seconds*/) override { rebuild_changed(); }

    void rebuild(Shape& shape) override {
        ShapeMesh mesh = mesh_of(shape);
        if (std::exchange(shape.problem_, mesh.problem) != mesh.problem && !mesh.problem.empty() &&
            world().playing()) {
            shape.log_warning(mesh.problem);
        }
        if (shape.built_.empty() || shape.built_ != mesh.geometry.positions) {
            static const Material grid = grid_material();
            set_geometry(shape, mesh.geometry, grid);
            shape.built_ = std::move(mesh.geometry.positions);
        }
    }

private:
    void rebuild_changed() {
        for (const EntityChange& change : changed_.take()) {
            if (auto* shape = change.edited ? change.entity.get_unmarked<Shape>() : nullptr) {
                rebuild(*shape);
            }
        }
    }

    ChangeFeed changed_;
};
TENON_SYSTEM(ShapeSystem);

}  // namespace tenon::level_tools
