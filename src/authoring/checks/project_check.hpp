// Checks a project's files, and mends what can be mended without a decision.
#pragma once

#include "assets/asset_library.hpp"
#include "base/log.hpp"
#include "project/project.hpp"
#include "world/types/registry.hpp"

namespace tenon {

/// Whether to load the models, textures and file assets that nothing uses. One that is the scope is always
/// loaded.
enum class UnusedArt : std::uint8_t { skipped, checked };

/// `scope` is a file, or a folder for all below it. Returns how many scenes, prefabs and other assets it
/// read. The library must have the project's asset types.
std::size_t check_files(const Project& project, AssetLibrary& assets, const Registry& registry,
                        const std::filesystem::path& scope, Log& log, UnusedArt unused = UnusedArt::skipped);

/// Applies former names, turns references by name into ids, mends stale paths, gives ids to what lacks or
/// shares one, and refreshes embedded prefabs. It drops no value, and leaves alone a file that needs none of
/// this or cannot be read. Returns the files that it wrote.
///
/// Of files that share an id, the original keeps it. Where nothing shows which that is, it must be among
/// `originals`, or else the files are left alone and an error asks.
std::vector<std::filesystem::path> fix_files(Project& project, AssetLibrary& assets, const Schema& schema,
                                             const std::filesystem::path& scope, Log& log,
                                             std::span<const std::filesystem::path> originals = {});

}  // namespace tenon
