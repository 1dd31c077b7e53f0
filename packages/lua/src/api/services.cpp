// tenon.world, input, camera, levels and debug. These are parts of the engine core, not systems, so they
// declare no functions and are bound here.
#include "api/components.hpp"
#include "machine/libraries.hpp"
#include "values/attribute_values.hpp"
#include "values/events.hpp"

#include <tenon/components/camera.hpp>
#include <tenon/display.hpp>
#include <tenon/levels.hpp>

namespace tenon::lua {
namespace {

struct Placement {
    explicit Placement(const Options& options)
        : name(options.get<std::optional<std::string>>("name")), parent(options.get<Entity>("parent")),
          position(options.get<std::optional<Vec3>>("position")),
          rotation(options.get<std::optional<Vec3>>("rotation")),
          scale(options.get<std::optional<Vec3>>("scale")) {}

    void apply(Entity entity) const {
        if (name) {
            entity.set_name(*name);
        }
        if (position) {
            entity.transform().set_position(*position);
        }
        if (rotation) {
            entity.transform().set_euler_angles(*rotation);
        }
        if (scale) {
            entity.transform().set_scale(*scale);
        }
    }

    std::optional<std::string> name;
    Entity parent;
    std::optional<Vec3> position;
    std::optional<Vec3> rotation;
    std::optional<Vec3> scale;
};

/// Also counts the new entity. A loop at the prompt could otherwise create so many that undoing them takes
/// minutes.
Placement placement_in(const Any& options) {
    constexpr int most_for_prompt_line = 10'000;
    if (auto& line = Machine::of(options.lua).prompt_line;
        line && ++line->entities_created > most_for_prompt_line) {
        refuse("a line of the prompt can create at most 10,000 entities; check for an infinite loop");
    }
    return Placement{Options{options, {"name", "parent", "position", "rotation", "scale"}}};
}

Entity create_entity(World& world, std::string_view name, Any options) {
    const Placement placement = placement_in(options);
    const Entity entity = world.create(name, placement.parent);
    placement.apply(entity);
    return entity;
}

Entity instantiate_kind(World& world, std::string_view kind, Any options) {
    const Placement placement = placement_in(options);
    const Entity entity = world.instantiate(kind, {}, placement.parent);
    placement.apply(entity);
    return entity;
}

Entity spawn_prefab(World& world, const AssetRef& prefab, Any options) {
    const Placement placement = placement_in(options);
    const Entity root =
        world.spawn(prefab, [&](Entity entity) { placement.apply(entity); }, placement.parent);
    if (!root && Machine::of(options.lua).tools() != nullptr) {
        refuse("{} could not be spawned", prefab.path);
    }
    return root;
}

std::vector<Entity> all_roots(World& world) {
    return {std::from_range, world.scenes() | std::views::transform(&Scene::roots) | std::views::join};
}

void emit_event(World& world, std::string_view name, Any values) {
    with_event(name, values, [&](const AnyEvent& event) { Reflection::emit(world, event); });
}

Pushed get_display(World& world, lua_State* lua) {
    push_value(lua, value_type<Display>(), &world.display());
    return {};
}

void set_display(World& world, Any changes) {
    read_value(changes.lua, changes.index, value_type<Display>(), &world.display());
}

void open_world(lua_State* lua) {
    const Section section{lua, "world"};
    bind<&World::playing>(lua, "playing");
    bind<&World::time>(lua, "time");
    bind<&World::frame>(lua, "frame");
    bind<&World::frame_seconds>(lua, "frame_seconds");
    bind<&World::real_time>(lua, "real_time");
    bind<&World::real_frame_seconds>(lua, "real_frame_seconds");
    bind<&World::time_scale>(lua, "time_scale");
    bind<&World::set_time_scale>(lua, "set_time_scale");
    bind<&World::paused>(lua, "paused");
    bind<&World::set_paused>(lua, "set_paused");
    bind<&World::quit>(lua, "quit");
    bind<get_display>(lua, "display");
    bind<set_display>(lua, "set_display");
    bind<create_entity>(lua, "create");
    bind<instantiate_kind>(lua, "instantiate");
    bind<spawn_prefab>(lua, "spawn");
    bind<all_roots>(lua, "roots");
    bind<emit_event>(lua, "emit");
    bind<watch_types>(lua, "watch");
    bind<set_geometry>(lua, "set_geometry");
    bind<+[](World& world, std::string_view name) { return world.find(name); }>(lua, "find");
    bind<+[](World& world, std::string_view type) {
        return Reflection::entities_with(world, key_of_type(world, type));
    }>(lua, "entities_with");
}

void open_input(lua_State* lua) {
    const Section section{lua, "input"};
    bind<+[](Input& input, std::string_view action) { return input.held(action); }>(lua, "held");
    bind<+[](Input& input, std::string_view action) { return input.pressed(action); }>(lua, "pressed");
    bind<+[](Input& input, std::string_view action) { return input.released(action); }>(lua, "released");
    bind<+[](Input& input, std::string_view name) { return input.axis(name); }>(lua, "axis");
    bind<+[](Input& input, std::optional<int> number) {
        return input.gamepad_connected(number.value_or(any_gamepad));
    }>(lua, "gamepad_connected");
    bind<&Input::direction>(lua, "direction");
    bind<&Input::bindings>(lua, "bindings");
    bind<&Input::rebind>(lua, "rebind");
    bind<&Input::reset_bindings>(lua, "reset_bindings");
    bind<+[](Input& input) {
        return input.pressed_control().empty() ? std::nullopt : std::optional{input.pressed_control()};
    }>(lua, "pressed_control");
    bind<&Input::mouse_position>(lua, "mouse_position");
    bind<&Input::mouse_delta>(lua, "mouse_delta");
    bind<&Input::mouse_wheel>(lua, "mouse_wheel");
    bind<&Input::screen_size>(lua, "screen_size");
    bind<&Input::cursor_locked>(lua, "cursor_locked");
    bind<&Input::set_cursor_locked>(lua, "set_cursor_locked");
    bind<&Input::text_input>(lua, "text_input");
    bind<&Input::set_text_input>(lua, "set_text_input");
    bind<&Input::typed_text>(lua, "typed_text");
    bind<&Input::composition>(lua, "composition");
    bind<&Input::copy_text>(lua, "copy_text");
    bind<&Input::actions>(lua, "actions");
}

const Camera& current_camera(const World& world) {
    const Camera* camera = Camera::current(world);
    if (camera == nullptr) {
        refuse("there is no active camera");
    }
    return *camera;
}

Pushed ray_through(World& world, lua_State* lua, Vec2 pixel) {
    const Ray ray = current_camera(world).ray_through(pixel);
    lua_newtable(lua);
    set_field(lua, "origin", ray.origin);
    set_field(lua, "direction", ray.direction);
    return {};
}

void open_camera(lua_State* lua) {
    const Section section{lua, "camera"};
    bind<+[](World& world) -> Plugin* { return Camera::current(world); }>(lua, "current");
    bind<+[](World& world, Vec3 point) { return current_camera(world).to_screen(point); }>(lua, "to_screen");
    bind<ray_through>(lua, "ray_through");
}

void load_level(Levels& levels, const AssetRef& scene, const std::optional<std::string>& mode) {
    if (mode && mode != "replace" && mode != "beside") {
        refuse("the mode should be 'replace' or 'beside', but is '{}'", *mode);
    }
    levels.load(scene, mode == "beside" ? LoadMode::beside : LoadMode::replace);
}

void unload_level(Levels& levels, const AssetRef& scene) {
    if (!levels.unload(scene)) {
        refuse("no scene '{}' is loaded", scene.path);
    }
}

void open_levels(lua_State* lua) {
    const Section section{lua, "levels"};
    bind<load_level>(lua, "load");
    bind<unload_level>(lua, "unload");
    bind<&Levels::loading>(lua, "loading");
    bind<&Levels::progress>(lua, "progress");
    bind<&Levels::current>(lua, "current");
}

template <auto Draw, class Extent>
void draw_shape(World& world, Vec3 point, Extent extent, std::optional<Color> color,
                std::optional<float> seconds) {
    (world.debug().*Draw)(point, extent, color.value_or(Color{}), seconds.value_or(0));
}

void open_debug(lua_State* lua) {
    const Section section{lua, "debug"};
    bind<draw_shape<&DebugDraw::line, Vec3>>(lua, "line");
    bind<draw_shape<&DebugDraw::box, Vec3>>(lua, "box");
    bind<draw_shape<&DebugDraw::sphere, float>>(lua, "sphere");
}

}  // namespace

void open_services(lua_State* lua) {
    for (const auto open : {open_world, open_input, open_camera, open_levels, open_debug}) {
        open(lua);
    }
}

}  // namespace tenon::lua
