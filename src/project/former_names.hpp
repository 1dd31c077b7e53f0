// Finds a project's former names. If a project has no id, its save file is named after the project.
#pragma once

#include "project/project.hpp"

namespace tenon {

/// Returns the former names, newest first, without the current name. An exported game lists them under
/// "former_names" in its tenon.json. For other projects, they come from the git history of that file.
[[nodiscard]] std::vector<std::string> former_names(const Project& project);

}  // namespace tenon
