// The shared libraries that a program or a library needs in order to load.
#pragma once

#include <tenon/diagnostic.hpp>

#include <map>

namespace tenon::os {

/// Where the system's loader finds each library that `file` needs, directly or not, by the name asked for.
[[nodiscard]] Result<std::map<std::string, std::filesystem::path>>
linked_libraries(const std::filesystem::path& file);

/// Whether a game must use the player's copy of a library and not bring its own: the C library, and whatever
/// must match the player's drivers and desktop.
[[nodiscard]] bool comes_from_the_host(std::string_view library);

}  // namespace tenon::os
