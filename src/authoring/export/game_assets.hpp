// Which of a project's files an exported game needs.
#pragma once

#include "assets/asset_library.hpp"
#include "base/log.hpp"
#include "project/project.hpp"

#include <set>

namespace tenon {

/// The assets that "settings", "export" and "include" names, by file or by folder. An entry that names
/// nothing is an error.
[[nodiscard]] std::vector<std::string> always_included(const Project& project, const AssetLibrary& assets,
                                                       Log& log);

/// Relative to the project, with their .meta files: the start scene, the scripts outside tools/, what is
/// always included, what a type's default or a text in the code names, and all that those refer to.
[[nodiscard]] std::set<std::string> game_assets(const Project& project, const AssetLibrary& assets,
                                                const Schema& schema, Log& log);

}  // namespace tenon
