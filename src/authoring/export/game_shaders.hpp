// Finds the shader programs that an exported game needs, so that it never compiles one in the middle of play.
#pragma once

#include "assets/asset_library.hpp"
#include "project/project.hpp"
#include "world/types/registry.hpp"

#include <set>

namespace tenon {

/// Looks at each scene, prefab and material among `paths`, and writes a ProgramPlan to `file`.
[[nodiscard]] Result<> write_program_plan(const Project& project,
                                          const std::shared_ptr<const Registry>& registry,
                                          AssetLibrary& assets, const std::set<std::string>& paths,
                                          const std::filesystem::path& file);

}  // namespace tenon
