// Lists the shared libraries that a program or library depends on.
#pragma once

#include <tenon/diagnostic.hpp>

#include <map>

namespace tenon::os {

/// Returns the direct and indirect dependencies of `file`, as a map from the requested name to the path where
/// the system's loader finds it.
[[nodiscard]] Result<std::map<std::string, std::filesystem::path>>
linked_libraries(const std::filesystem::path& file);

/// Returns whether a game must use the player's copy of a library instead of bundling its own. This applies
/// to the C library, and to libraries that must match the player's drivers and desktop.
[[nodiscard]] bool comes_from_the_host(std::string_view library);

}  // namespace tenon::os
