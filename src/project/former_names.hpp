// The names that a project has had. A project of Tenon 0.1 has no id, so its save file goes by its name.
#pragma once

#include "project/project.hpp"

namespace tenon {

/// The newest first, without the present one. An exported game has them under "former_names" in its
/// tenon.json. For any other project they come from git's history of that file.
[[nodiscard]] std::vector<std::string> former_names(const Project& project);

}  // namespace tenon
