// The file of a saved game: reading it, checking its structure, and writing it.
#pragma once

#include "document/json/value.hpp"

#include <tenon/diagnostic.hpp>

namespace tenon {

inline constexpr std::string_view save_extension = ".save";

struct SaveFile {
    Value game;             ///< See encode_saved_game().
    Value slot;             ///< The time, the date and the game's fields. Absent for `--save-state`.
    std::string thumbnail;  ///< A PNG file, or empty.
};

/// Fails if the value does not have the structure of a saved game. The error says where.
[[nodiscard]] Result<> check_saved_game(const Value& game);

/// These two fail if the file is damaged, or is from a newer version of Tenon.
[[nodiscard]] Result<SaveFile> parse_save_file(std::string text, const std::filesystem::path& file);
[[nodiscard]] Result<SaveFile> read_save_file(const std::filesystem::path& file);

/// Replaces the file atomically, and returns what reading it gives. If it could not be read again, nothing is
/// written. With an empty path, nothing is written either.
[[nodiscard]] Result<SaveFile> write_save_file(const SaveFile& save, const std::filesystem::path& file);

}  // namespace tenon
