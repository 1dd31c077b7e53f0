// Decides which folders of a project hold its assets.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace tenon {

/// Returns whether the folder is a CMake build or an exported game.
[[nodiscard]] bool is_generated_folder(const std::filesystem::path& folder);

/// Returns whether a file of that name makes its folder a project or a generated folder.
[[nodiscard]] bool decides_about_its_folder(const std::filesystem::path& file);

/// Returns false for a hidden or generated folder, a nested project, and a symlink that forms a cycle.
[[nodiscard]] bool is_asset_folder(const std::filesystem::directory_entry& folder);

/// Returns whether a file at this path within `root` would be an asset. The file and its folders do not have
/// to exist.
[[nodiscard]] bool is_place_for_assets(const std::filesystem::path& root,
                                       const std::filesystem::path& relative);

/// `is_entered` is true if the entry is an asset folder.
using AssetEntryVisitor = std::function<void(const std::filesystem::directory_entry& entry, bool is_entered)>;

/// Visits each entry of `root` and of the asset folders below it. A folder that cannot be read is skipped.
void walk_asset_folders(const std::filesystem::path& root, const AssetEntryVisitor& visit);

/// Returns all asset folders below `root`, including empty ones. The paths are relative to `root`, and each
/// folder comes after its parent.
[[nodiscard]] std::vector<std::string> asset_folders(const std::filesystem::path& root);

}  // namespace tenon
