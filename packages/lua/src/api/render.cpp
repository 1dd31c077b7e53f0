// tenon.render: drawing in the 3D scene, from the on_render of a system.
#include "machine/binding.hpp"
#include "machine/libraries.hpp"
#include "types/script_system.hpp"
#include "values/attribute_values.hpp"

#include <tenon/content.hpp>
#include <tenon/pose.hpp>
#include <tenon/scene_canvas.hpp>

namespace tenon::lua {
namespace {

SceneCanvas& scene_canvas_of(lua_State* lua) {
    const ScriptSystem* system = calling_system(lua);
    if (system == nullptr || system->current_scene_canvas == nullptr) {
        refuse("tenon.render works only in the on_render of a system");
    }
    return *system->current_scene_canvas;
}

/// Reads a value of any attribute type over its default. Nil leaves the default.
template <class T>
T attribute_value(const Any& value) {
    T result{};
    if (!value.is_nil()) {
        read_value(value.lua, value.index, value_type<T>(), &result);
    }
    return result;
}

struct StyleOptions {
    MaterialRef material;
    TextureRef texture;
    Color color;
    ShaderParameters parameters;
    RenderLayer layer = RenderLayer::main;
    bool cast_shadows = false;

    TENON_ATTRIBUTES(material, texture, color, parameters, layer, cast_shadows)

    [[nodiscard]] DrawStyle style(const World& world) const {
        return {world.content().material(material),
                world.content().image(texture),
                color,
                parameters,
                layer,
                cast_shadows};
    }
};

struct PlacedOptions : StyleOptions {
    Vec3 rotation{0};
    Vec3 scale{1};

    TENON_DERIVED_ATTRIBUTES(StyleOptions, rotation, scale)

    [[nodiscard]] Mat4 matrix_at(const Vec3& position) const {
        return NodePose{.position = position, .rotation = from_euler_angles(rotation), .scale = scale}
            .matrix();
    }
};

struct QuadOptions : StyleOptions {
    Vec2 size{1};
    QuadFacing facing = QuadFacing::camera;
    Vec3 direction{0, 0, 1};

    TENON_DERIVED_ATTRIBUTES(StyleOptions, size, facing, direction)
};

struct LineOptions : StyleOptions {
    float width = LineDraw{}.width;
    bool closed = false;

    TENON_DERIVED_ATTRIBUTES(StyleOptions, width, closed)
};

struct TextOptions : PlacedOptions {
    FontRef font;
    float size = TextDraw{}.size;
    Vec2 alignment{0.5F};
    QuadFacing facing = QuadFacing::camera;

    TENON_DERIVED_ATTRIBUTES(PlacedOptions, font, size, alignment, facing)
};

void render_mesh(World& world, Any mesh, Vec3 position, Any table) {
    const auto options = attribute_value<PlacedOptions>(table);
    scene_canvas_of(table.lua).draw(MeshDraw{.model = world.content().model(attribute_value<MeshRef>(mesh)),
                                             .matrix = options.matrix_at(position),
                                             .style = options.style(world)});
}

void render_quads(World& world, const std::vector<Vec3>& positions, Any table) {
    const auto options = attribute_value<QuadOptions>(table);
    const auto quad_at = [&](const Vec3& position) {
        return Quad{.position = position, .direction = options.direction, .size = options.size};
    };
    scene_canvas_of(table.lua).draw(QuadDraw{.quads = std::make_shared<const std::vector<Quad>>(
                                                 std::from_range, std::views::transform(positions, quad_at)),
                                             .facing = options.facing,
                                             .sorted = true,
                                             .style = options.style(world)});
}

void render_line(World& world, const std::vector<Vec3>& points, Any table) {
    const auto options = attribute_value<LineOptions>(table);
    scene_canvas_of(table.lua).draw(LineDraw{
        .points = points, .width = options.width, .closed = options.closed, .style = options.style(world)});
}

void render_text(World& world, const std::string& text, Vec3 position, Any table) {
    const auto options = attribute_value<TextOptions>(table);
    scene_canvas_of(table.lua).draw(TextDraw{.text = text,
                                             .font = options.font,
                                             .size = options.size,
                                             .alignment = options.alignment,
                                             .matrix = options.matrix_at(position),
                                             .facing = options.facing,
                                             .style = options.style(world)});
}

}  // namespace

void open_render(lua_State* lua) {
    const Section section{lua, "render"};
    bind<+[](lua_State* state) { return scene_canvas_of(state).time(); }>(lua, "time");
    bind<render_mesh>(lua, "mesh");
    bind<render_quads>(lua, "quads");
    bind<render_line>(lua, "line");
    bind<render_text>(lua, "text");
}

}  // namespace tenon::lua
