// Makes the paths that stand in plain text follow a move.
#pragma once

#include "authoring/paths/text_paths.hpp"

namespace tenon {

/// The move of a file or a folder. Both are full paths within the project.
struct AssetMove {
    std::filesystem::path from;
    std::filesystem::path to;

    /// Where `file` is afterwards.
    [[nodiscard]] std::filesystem::path applied_to(const std::filesystem::path& file) const;

    /// The path that the asset has afterwards. Empty if it is null or stays.
    [[nodiscard]] std::optional<std::string> new_path(const AssetIndex& before,
                                                      const AssetEntry* asset) const;
};

// In these, `before` is the index as it was before the move.

/// The fields of a stored entity, with its string attributes updated.
[[nodiscard]] Value with_attribute_paths_moved(const Value& fields, const AssetIndex& before,
                                               const AssetMove& move);

/// The new text of a Lua or C++ file, or nothing if it needs no change. Each place that cannot be updated is
/// added to `left`, as a warning that says what to write there.
[[nodiscard]] std::optional<std::string> with_code_paths_moved(const std::filesystem::path& file,
                                                               const AssetIndex& before,
                                                               const AssetMove& move,
                                                               std::vector<Diagnostic>& left);

/// The content of tenon.json, with Always Include updated so that it still holds the same assets.
[[nodiscard]] Value with_included_paths_moved(const Value& content, const Project& project,
                                              const AssetIndex& before, const AssetMove& move);

}  // namespace tenon
