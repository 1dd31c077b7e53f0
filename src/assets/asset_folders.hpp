// Which folders of a project hold its assets.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tenon {

/// A CMake build or an exported game.
[[nodiscard]] bool is_generated_folder(const std::filesystem::path& folder);

/// False for a hidden or generated folder, for a project of its own, and for a link that leads in a circle.
[[nodiscard]] bool is_asset_folder(const std::filesystem::directory_entry& folder);

/// Whether a file at that path within `root` would be an asset. It need not exist, and nor need its folders.
[[nodiscard]] bool is_place_for_assets(const std::filesystem::path& root,
                                       const std::filesystem::path& relative);

/// All below `root`, empty ones too: relative to it, and each after its parent.
[[nodiscard]] std::vector<std::string> asset_folders(const std::filesystem::path& root);

}  // namespace tenon
