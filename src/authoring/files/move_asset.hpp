// Moves or renames an asset, or a folder of them, within its project.
#pragma once

#include "assets/asset_library.hpp"
#include "authoring/paths/moved_paths.hpp"
#include "base/log.hpp"

namespace tenon {

struct MovedAsset {
    std::filesystem::path destination;
    std::vector<std::filesystem::path> rewritten;  ///< The files whose references or paths were updated.
};

/// Also moves the .meta file, and never overwrites a file. If `to` is a folder, the asset is moved into it.
/// Updates references, paths in code and attributes, and symbolic links, and warns about each one that it
/// cannot update. On error, no file is changed.
[[nodiscard]] Result<MovedAsset> move_asset(Project& project, AssetLibrary& assets,
                                            const std::filesystem::path& from,
                                            const std::filesystem::path& to, Log& log);

}  // namespace tenon
