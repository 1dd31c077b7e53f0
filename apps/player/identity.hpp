// The game's name, version and icon, as the desktop shows them.
#pragma once

#include "assets/asset_library.hpp"
#include "base/log.hpp"
#include "player/window.hpp"
#include "project/project.hpp"

namespace tenon {

[[nodiscard]] std::string name_and_version(const Project& project);

/// An icon that cannot be read is a warning.
[[nodiscard]] WindowIdentity window_identity(const Project& project, const AssetLibrary& assets,
                                             bool is_exported, Log& log);

/// Adds the running exported game to the user's application menu, and returns the file that does so.
[[nodiscard]] Result<std::filesystem::path> add_game_to_menu(const Project& project);

}  // namespace tenon
