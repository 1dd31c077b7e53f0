// Data assets in Lua: tenon.data defines a data type, and tenon.read_data reads an asset of any data type.
#pragma once

#include "binding.hpp"

namespace tenon::lua {

/// Registers the types that tenon.data has declared in this machine, and adds what is wrong to `errors`.
void register_data_types(lua_State* lua, Registrar& registrar, std::vector<ScriptError>& errors);

/// What the option `data` or `asset` of an attribute names. Empty if it has neither.
[[nodiscard]] std::optional<AssetCategory> category_in(const Options& options);

/// `type` is that of an AssetRef, or of a container of them. The result takes only assets of that category.
[[nodiscard]] const ValueType& narrowed_to(const AssetCategory& category, const ValueType& type);

}  // namespace tenon::lua
