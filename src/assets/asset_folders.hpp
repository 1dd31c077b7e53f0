// Which folders of a project hold its assets.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tenon {

/// False for a hidden folder, for a project or CMake build of its own, and for a link that leads in a circle.
[[nodiscard]] bool is_asset_folder(const std::filesystem::directory_entry& folder);

/// All below `root`, empty ones too: relative to it, and each after its parent.
[[nodiscard]] std::vector<std::string> asset_folders(const std::filesystem::path& root);

}  // namespace tenon
