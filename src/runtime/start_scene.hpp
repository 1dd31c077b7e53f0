// Finds the scene to play for a path that was given to the player.
#pragma once

#include "assets/asset_library.hpp"
#include "project/project.hpp"

namespace tenon {

/// Returns the project's start scene if `path` is a folder or a tenon.json. Otherwise returns `path` itself.
[[nodiscard]] Result<std::filesystem::path> scene_to_play(const std::filesystem::path& path,
                                                          const Project& project, const AssetLibrary& assets);

}  // namespace tenon
