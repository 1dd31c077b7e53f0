// The folder layout of an exported game. The launcher includes this header too, so it must not need any
// library.
#pragma once

#include "base/os/names.hpp"

#include <string_view>

namespace tenon::exported {

inline constexpr std::string_view player = "bin/tenon-player";
inline constexpr std::string_view project_folder = "game";
inline constexpr std::string_view baked_folder = "share/baked";  ///< The entries of the BakeCache.

/// This file holds the hash of the game's source code, which the game puts in its recordings.
inline constexpr std::string_view code_hash = "lib/code-hash.txt";

[[nodiscard]] inline std::string plugins_library() {
    return "lib/" + os::library_file_name("plugins");
}

/// This file has a line for each other file: its 64-bit XXH3 hash in hex, its size and its path, separated by
/// spaces. The last line is `list_end`, which shows that the list is complete.
inline constexpr std::string_view file_list = "tenon-game.txt";
inline constexpr std::string_view list_end = "end";

}  // namespace tenon::exported
