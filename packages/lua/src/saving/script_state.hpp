// Puts the fields of `self` tables into saved games. docs/saved-games.md lists the forms of the values.
#pragma once

#include "machine/binding.hpp"

#include <tenon/script_saves.hpp>

namespace tenon::lua {

/// The key that says what a value is, if JSON has no form for it.
inline constexpr std::string_view saved_type_key = "$type";

// These two implement ScriptSaveSupport.

ScriptState save_script_state(std::span<Plugin* const> instances, std::vector<ScriptStateProblem>& problems);
void restore_script_state(std::span<Plugin* const> instances, const ScriptState& state,
                          std::vector<ScriptStateProblem>& problems);

}  // namespace tenon::lua
