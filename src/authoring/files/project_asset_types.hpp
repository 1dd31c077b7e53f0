// The asset types of a project, for the commands that otherwise need none of its code.
#pragma once

#include "assets/types/asset_types.hpp"
#include "base/log.hpp"
#include "project/project.hpp"

namespace tenon {

/// Builds and loads the project's code only if that registers a file asset type. If the build fails, it logs
/// one warning, and such files count as plain files.
[[nodiscard]] std::shared_ptr<const AssetTypes> load_file_asset_types(const Project& project, Log& log);

}  // namespace tenon
