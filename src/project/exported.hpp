// The folder layout of an exported game. The launcher includes this header too, so it must not need any
// library.
#pragma once

#include "base/os/names.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

namespace tenon::exported {

inline constexpr std::string_view player = "bin/tenon-player";
inline constexpr std::string_view project_folder = "game";
inline constexpr std::string_view baked_folder = "share/baked";         ///< The entries of the BakeCache.
inline constexpr std::string_view program_plan = "share/shaders.json";  ///< See ProgramPlan.

/// This file holds the hash of the game's source code, which the game puts in its recordings.
inline constexpr std::string_view code_hash = "lib/code-hash.txt";

[[nodiscard]] inline std::string plugins_library() {
    return "lib/" + os::library_file_name("plugins");
}

[[nodiscard]] inline std::string icon(const std::string& program) {
    return program + ".png";
}

/// Returns whether the arguments of main() show that a script has started the game. Nobody would then close
/// a window with an error in it.
[[nodiscard]] inline bool is_unattended(std::span<char* const> arguments) {
    constexpr std::array flags{"--headless", "--frames", "--replay",      "--verify",
                               "--version",  "--help",   "--add-to-menu", "-h"};
    return std::ranges::any_of(arguments, [&](std::string_view argument) {
        return std::ranges::contains(flags, argument.substr(0, argument.find('=')));
    });
}

/// Returns as many of the reasons why the game cannot start as fit into a window.
[[nodiscard]] inline std::string summary_of(std::span<const std::string> problems) {
    constexpr std::size_t most = 5;
    std::string text = "The game cannot start.\n";
    for (const std::string& problem : problems.first(std::min(problems.size(), most))) {
        text += '\n' + problem.substr(0, 1000) + '\n';
    }
    return problems.size() > most ? text + "\nand " + std::to_string(problems.size() - most) + " more\n"
                                  : text;
}

/// This file has a line for each other file: its 64-bit XXH3 hash in hex, its size and its path, separated by
/// spaces. The last line is `list_end`, which shows that the list is complete.
inline constexpr std::string_view file_list = "tenon-game.txt";
inline constexpr std::string_view list_end = "end";

}  // namespace tenon::exported
