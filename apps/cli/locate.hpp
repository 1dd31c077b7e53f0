// Finds the project for commands whose path need not exist.
#pragma once

#include "base/file.hpp"
#include "project/project.hpp"

namespace tenon::cli {

[[nodiscard]] inline Result<Project> project_around(const std::filesystem::path& path) {
    std::filesystem::path existing = full_path(path);
    while (!stamp_of(existing) && existing.has_relative_path()) {
        existing = existing.parent_path();
    }
    return Project::find(existing);
}

}  // namespace tenon::cli
