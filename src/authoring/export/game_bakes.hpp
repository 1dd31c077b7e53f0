// Bakes the scenes of an exported game, so that the game does not have to.
#pragma once

#include "assets/asset_library.hpp"
#include "base/log.hpp"
#include "project/project.hpp"
#include "world/types/registry.hpp"

#include <set>

namespace tenon {

/// Loads each scene among `paths` that has a type that bakes, and writes the entries of the BakeCache that it
/// uses to `folder`. Fails if that logs an error.
[[nodiscard]] Result<> write_baked_data(const Project& project,
                                        const std::shared_ptr<const Registry>& registry, AssetLibrary& assets,
                                        const std::set<std::string>& paths,
                                        const std::filesystem::path& folder, Log& log);

}  // namespace tenon
