#include "types/script_system.hpp"

#include "machine/binding.hpp"
#include "machine/libraries.hpp"

#include <tenon/content.hpp>
#include <tenon/overlay.hpp>

namespace tenon::lua {
namespace {

/// Sets a pointer to an object, and resets it to null at the end of the scope.
template <class T>
class ScopedPointer {
public:
    ScopedPointer(T*& place, T& object) : place_(&place) { place = &object; }
    ScopedPointer(const ScopedPointer&) = delete;
    ScopedPointer& operator=(const ScopedPointer&) = delete;
    ~ScopedPointer() { *place_ = nullptr; }

private:
    T** place_;
};

OverlayCanvas& canvas_of(lua_State* lua) {
    const ScriptSystem* system = calling_system(lua);
    if (system == nullptr || system->current_canvas == nullptr) {
        refuse("tenon.canvas works only in the on_draw of a system");
    }
    return *system->current_canvas;
}

void draw_rectangle(World& world, Vec2 corner, Vec2 size, Any table) {
    const Options options{table, {"color", "corner_radius", "texture"}};
    canvas_of(table.lua).draw({.center = corner + (size / 2.0F),
                               .size = size,
                               .color = options.get<Color>("color"),
                               .image = world.content().image(options.get<AssetRef>("texture")),
                               .corner_radius = options.get("corner_radius", 0.0F)});
}

void draw_line(Vec2 from, Vec2 to, Any table) {
    const Options options{table, {"color", "width"}};
    canvas_of(table.lua).line(from, to, options.get<Color>("color"), options.get("width", 2.0F));
}

void draw_text(const std::string& content, Vec2 corner, Vec2 size, Any table) {
    const Options options{table, {"font", "size", "color", "alignment", "shadow"}};
    OverlayText text{.text = content};
    options.take("font", text.font);
    options.take("size", text.size);
    options.take("color", text.color);
    options.take("alignment", text.alignment);
    options.take("shadow", text.shadow);
    canvas_of(table.lua).draw(text, {.corner = corner, .size = size});
}

void add_statistic(const std::string& name, Any figure) {
    const ScriptSystem* system = calling_system(figure.lua);
    if (system == nullptr || system->current_statistics == nullptr) {
        refuse("tenon.statistic works only in the on_statistics of a system");
    }
    system->current_statistics->emplace_back(
        name, figure.type() == LUA_TNUMBER ? std::format("{:.6g}", lua_tonumber(figure.lua, figure.index))
                                           : read_as<std::string>(figure.lua, figure.index));
}

}  // namespace

ScriptSystem* calling_system(lua_State* lua) {
    ScriptInstance* caller = Machine::of(lua).caller();
    return caller != nullptr ? dynamic_cast<ScriptSystem*>(&caller->plugin()) : nullptr;
}

void ScriptSystem::on_render(SceneCanvas& canvas) {
    const ScopedPointer scoped{current_scene_canvas, canvas};
    call("on_render");
}

void ScriptSystem::on_draw(OverlayCanvas& canvas) {
    const ScopedPointer scoped{current_canvas, canvas};
    call("on_draw");
}

void ScriptSystem::on_statistics(std::vector<StatisticsLine>& lines) const {
    auto& self = static_cast<ScriptSystem&>(plugin());  // Lua has no const.
    const ScopedPointer scoped{self.current_statistics, lines};
    self.call("on_statistics");
}

void open_drawing(lua_State* lua) {
    bind<add_statistic>(lua, "statistic");
    const Section section{lua, "canvas"};
    bind<+[](lua_State* state) {
        const PixelSize size = canvas_of(state).view().size;
        return Vec2(size.width, size.height);
    }>(lua, "size");
    bind<+[](lua_State* state, Vec3 point) { return canvas_of(state).view().to_screen(point); }>(lua,
                                                                                                 "to_screen");
    bind<draw_rectangle>(lua, "rectangle");
    bind<draw_line>(lua, "line");
    bind<draw_text>(lua, "text");
}

}  // namespace tenon::lua
