// Which of a project's files an exported game needs.
#pragma once

#include "assets/asset_library.hpp"
#include "base/log.hpp"
#include "project/project.hpp"

#include <set>

namespace tenon {

/// Relative to the project, with their .meta files: the start scene, what is always included, the game's
/// scripts, what a type's default or the game's code names, and all that those refer to or name in turn.
[[nodiscard]] std::set<std::string> game_assets(const Project& project, const AssetLibrary& assets,
                                                const Schema& schema, Log& log);

}  // namespace tenon
