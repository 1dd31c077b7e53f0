// Creates a new project from one of the templates that ship with the engine.
#pragma once

#include "base/id.hpp"
#include "project/project.hpp"
#include "project/templates/project_templates.hpp"

namespace tenon {

/// `folder` must be missing or empty, but may already be a git repository. A failure leaves it unchanged.
[[nodiscard]] Result<Project> create_project(const std::filesystem::path& folder, IdSource& ids,
                                             std::string_view template_name = {});

}  // namespace tenon
