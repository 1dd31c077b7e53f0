// Generates the lua-language-server classes of a project's components, kinds, systems and data types.
#pragma once

#include <tenon/script_tooling.hpp>

namespace tenon::lua {

/// Returns a definition file that completes the ones in the package's definitions/ folder. The class of a
/// component or a kind has the type's name. The others are called `system.Name` and `data.Name`.
[[nodiscard]] std::string type_definitions(std::span<const TypeInfo> types);

}  // namespace tenon::lua
