// Who uses an asset.
#pragma once

#include "assets/asset_library.hpp"
#include "base/log.hpp"
#include "project/project.hpp"

namespace tenon {

/// Each reference to the file, or to anything in the folder, as a message with its place: in scenes, prefabs,
/// data assets, tenon.json, models, file assets and code. The asset need not exist. A scene or prefab that
/// cannot be read is logged, as it may hold more.
[[nodiscard]] std::vector<Diagnostic> find_usages(const Project& project, const AssetLibrary& assets,
                                                  const std::filesystem::path& asset, Log& log);

/// The same, in one document.
[[nodiscard]] std::vector<Diagnostic> find_usages(const Document& document, const AssetLibrary& assets,
                                                  const std::filesystem::path& asset);

}  // namespace tenon
