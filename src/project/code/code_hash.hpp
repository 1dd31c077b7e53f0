// The hash by which a recording names the code that ran.
#pragma once

#include "project/project.hpp"
#include "world/types/registry.hpp"

namespace tenon {

/// Returns 16 hex digits that depend on the registry's scripts, and on the C++ sources of the game as they
/// are on the disk.
[[nodiscard]] std::string hash_project_code(const Project& project, const Registry& registry);

}  // namespace tenon
