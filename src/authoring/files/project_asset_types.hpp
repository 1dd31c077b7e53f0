// Loads a project's asset types, for commands that need none of its other code.
#pragma once

#include "assets/types/asset_types.hpp"
#include "base/log.hpp"
#include "project/project.hpp"

namespace tenon {

/// Builds and loads the project's code only if it registers a file asset type. If the build fails, this logs
/// one warning, and files of those types are treated as plain files.
[[nodiscard]] std::shared_ptr<const AssetTypes> load_file_asset_types(const Project& project, Log& log);

}  // namespace tenon
