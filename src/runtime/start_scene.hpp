// Which scene a path given to the player means.
#pragma once

#include "assets/asset_library.hpp"
#include "project/project.hpp"

namespace tenon {

/// The start scene for a folder or a tenon.json, and otherwise that file.
[[nodiscard]] Result<std::filesystem::path> scene_to_play(const std::filesystem::path& path,
                                                          const Project& project, const AssetLibrary& assets);

}  // namespace tenon
