// The tables, functions and variables that the top-level code of a script creates.
//
// A new process creates them again, so a saved game refers to them by name, and holds only what play has
// changed in them. That is how an object keeps its class, and a field keeps a function of its script.
#pragma once

#include "machine/binding.hpp"

namespace tenon::lua {

/// Call this when a file's top-level code has run. What the file returned must be on top of the stack.
void note_top_level(lua_State* lua, const std::string& path);

struct TopLevelName {
    std::string file;
    std::string name;
};

/// Returns nothing for a table or a function that was created during play.
[[nodiscard]] std::optional<TopLevelName> top_level_name_of(lua_State* lua, int index);

/// Runs the file first if it has not run yet. Pushes nil if there is no such object.
void push_top_level_object(lua_State* lua, const TopLevelName& name);

/// Pushes a table that lists what has changed since the files ran, or nil if nothing has.
void push_top_level_changes(lua_State* lua);

/// Undoes all those changes, and then applies the ones in the table at `index`. Returns the files for which
/// some of them fit nothing. Those changes are kept for the next save.
[[nodiscard]] std::vector<std::string> apply_top_level_changes(lua_State* lua, int index);

/// Pushes a table by which find_moved_scripts() recognises the files in a later version of the game.
void push_script_marks(lua_State* lua);

/// Call this with that table before a saved game is read.
void find_moved_scripts(lua_State* lua, int index);

}  // namespace tenon::lua
