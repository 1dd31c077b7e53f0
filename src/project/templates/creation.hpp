// Creates a new project from the template that ships with the engine.
#pragma once

#include "base/id.hpp"
#include "project/project.hpp"

namespace tenon {

/// `folder` must be missing or empty, but may already be a git repository. A failure leaves it unchanged.
[[nodiscard]] Result<Project> create_project(const std::filesystem::path& folder, IdSource& ids);

}  // namespace tenon
