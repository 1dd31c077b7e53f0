// Checks a project's files, and fixes the problems that need no decision from the user.
#pragma once

#include "assets/asset_library.hpp"
#include "base/log.hpp"
#include "project/project.hpp"
#include "world/types/registry.hpp"

namespace tenon {

/// Whether to load unused models, textures and file assets. A file that is itself the scope is always loaded.
enum class UnusedArt : std::uint8_t { skipped, checked };

/// `scope` is a file, or a folder that is checked recursively. Returns the number of scenes, prefabs and
/// other assets that were read. `assets` must already have the project's asset types.
std::size_t check_files(const Project& project, AssetLibrary& assets, const Registry& registry,
                        const std::filesystem::path& scope, Log& log, UnusedArt unused = UnusedArt::skipped);

/// Applies former names, converts references by name to ids, fixes outdated paths, assigns ids that are
/// missing or duplicated, and refreshes embedded prefabs. Never drops a value. Skips files that need no fix
/// or cannot be read. Returns the files that it wrote.
///
/// When files share an id, the original keeps it. If the original cannot be determined, it must be listed in
/// `originals`. Otherwise the files stay unchanged, and an error asks the user to name it.
std::vector<std::filesystem::path> fix_files(Project& project, AssetLibrary& assets, const Schema& schema,
                                             const std::filesystem::path& scope, Log& log,
                                             std::span<const std::filesystem::path> originals = {});

}  // namespace tenon
