// Updates asset paths in plain strings after a move.
#pragma once

#include "authoring/paths/text_paths.hpp"

namespace tenon {

/// The move of a file or a folder. Both paths are absolute and inside the project.
struct AssetMove {
    std::filesystem::path from;
    std::filesystem::path to;

    /// Returns the path of `file` after the move.
    [[nodiscard]] std::filesystem::path applied_to(const std::filesystem::path& file) const;

    /// Returns the asset's path after the move, or nothing if `asset` is null or does not move.
    [[nodiscard]] std::optional<std::string> new_path(const AssetIndex& before,
                                                      const AssetEntry* asset) const;
};

// In these functions, `before` is the asset index from before the move.

/// Returns the fields of a stored entity, with its string attributes updated.
[[nodiscard]] Value with_attribute_paths_moved(const Value& fields, const AssetIndex& before,
                                               const AssetMove& move);

/// Returns the new text of a Lua or C++ file, or nothing if it needs no change. For each path that cannot be
/// updated, adds a warning to `left` that says what to write there.
[[nodiscard]] std::optional<std::string> with_code_paths_moved(const std::filesystem::path& file,
                                                               const AssetIndex& before,
                                                               const AssetMove& move,
                                                               std::vector<Diagnostic>& left);

/// Returns the content of tenon.json, with Always Include updated so that it still covers the same assets.
[[nodiscard]] Value with_included_paths_moved(const Value& content, const Project& project,
                                              const AssetIndex& before, const AssetMove& move);

}  // namespace tenon
