// Opens every library that a script can call. docs/lua-api.md lists them.
#pragma once

#include <lua.hpp>

namespace tenon::lua {

void open_libraries(lua_State* lua);

// The parts of open_libraries(). Each expects the table `tenon` on top of the stack, and leaves it there.
void open_ordering(lua_State* lua);
void open_vectors(lua_State* lua);
void open_curves(lua_State* lua);
void open_entities(lua_State* lua);
void open_components(lua_State* lua);
void open_definitions(lua_State* lua);
void open_data_types(lua_State* lua);
void open_services(lua_State* lua);
void open_systems(lua_State* lua);
void open_drawing(lua_State* lua);
void open_render(lua_State* lua);
void open_content(lua_State* lua);
void open_store(lua_State* lua);
void open_saves(lua_State* lua);
void open_smoothing(lua_State* lua);
void open_profiling(lua_State* lua);
void open_waits(lua_State* lua);
void open_tweens(lua_State* lua);
void open_named_timers(lua_State* lua);
void open_tools(lua_State* lua);

/// The last part of open_libraries(), which needs nothing on the stack.
void open_top_level(lua_State* lua);

}  // namespace tenon::lua
