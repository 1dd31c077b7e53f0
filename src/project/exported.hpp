// What lies where in the folder of an exported game. The launcher includes this too, so it needs no library.
#pragma once

#include "base/os/names.hpp"

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace tenon::exported {

inline constexpr std::string_view player = "bin/tenon-player";
inline constexpr std::string_view project_folder = "game";

[[nodiscard]] inline std::string plugins_library() {
    return "lib/" + os::library_file_name("plugins");
}

/// A line for each other file: its checksum in hex, its size and its path, with a space between. The last
/// line is `list_end`, which shows that the list is whole.
inline constexpr std::string_view file_list = "tenon-game.txt";
inline constexpr std::string_view list_end = "end";

/// Against damage, not malice. Any change within one word changes it.
[[nodiscard]] inline std::uint64_t checksum(std::string_view bytes) {
    std::uint64_t sum = bytes.size();
    const auto add = [&sum](std::uint64_t word) {
        sum = std::rotl((sum ^ word) * 0x9e3779b97f4a7c15ULL, 29);
    };
    std::uint64_t word = 0;
    for (; bytes.size() >= sizeof word; bytes.remove_prefix(sizeof word)) {
        std::memcpy(&word, bytes.data(), sizeof word);
        add(word);
    }
    for (const char rest : bytes) {
        add(static_cast<unsigned char>(rest));
    }
    return sum;
}

}  // namespace tenon::exported
