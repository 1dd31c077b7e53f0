// Data assets in Lua: tenon.data defines a data type, and tenon.read_data reads an asset of any data type.
#pragma once

#include "machine/binding.hpp"

namespace tenon::lua {

/// Registers the types that tenon.data has declared in this machine, and adds any errors to `errors`.
void register_data_types(lua_State* lua, Registrar& registrar, std::vector<ScriptError>& errors);

/// Returns the category that an attribute's `data` or `asset` option names, or nothing if it has neither.
[[nodiscard]] std::optional<AssetCategory> category_in(const Options& options);

/// Returns a version of `type` that accepts only assets of this category. `type` must describe an AssetRef or
/// a container of them.
[[nodiscard]] const ValueType& narrowed_to(const AssetCategory& category, const ValueType& type);

}  // namespace tenon::lua
