// Finds the usages of an asset.
#pragma once

#include "assets/asset_library.hpp"
#include "base/log.hpp"
#include "project/project.hpp"

namespace tenon {

/// Returns a message with a location for each reference to the file, or to anything in the folder. Searches
/// scenes, prefabs, data assets, tenon.json, models, file assets and code. The asset need not exist.
/// Unreadable scenes and prefabs are logged, because they may contain more usages.
[[nodiscard]] std::vector<Diagnostic> find_usages(const Project& project, const AssetLibrary& assets,
                                                  const std::filesystem::path& asset, Log& log);

/// Returns the usages in one document.
[[nodiscard]] std::vector<Diagnostic> find_usages(const Document& document, const AssetLibrary& assets,
                                                  const std::filesystem::path& asset);

}  // namespace tenon
