// Makes a new project from the template that ships with the engine.
#pragma once

#include "base/id.hpp"
#include "project/project.hpp"

namespace tenon {

/// `folder` must be missing or empty, though it may be a git repository already. After a failure it is as it
/// was.
[[nodiscard]] Result<Project> create_project(const std::filesystem::path& folder, IdSource& ids);

}  // namespace tenon
