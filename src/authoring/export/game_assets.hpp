// Finds the project files that an exported game needs.
#pragma once

#include "assets/asset_library.hpp"
#include "base/log.hpp"
#include "project/project.hpp"

#include <set>

namespace tenon {

/// Returns the start scene, the Always Include assets, the game's scripts, the assets named by a type's
/// defaults or by the game's code, and everything that these refer to, recursively. The paths are relative to
/// the project and include the .meta files.
[[nodiscard]] std::set<std::string> game_assets(const Project& project, const AssetLibrary& assets,
                                                const Schema& schema, Log& log);

}  // namespace tenon
