// Configures git to merge and diff Tenon's files with `tenon`. The attributes are committed with the project,
// but the drivers that they name must be configured in each clone.
#pragma once

#include "project/repository.hpp"

namespace tenon {

/// Also returns false if the drivers refer to a `tenon` program that no longer exists.
[[nodiscard]] bool is_git_set_up(const Repository& repository, const std::filesystem::path& project);

/// Registers the drivers, including in submodules that have assets, and adds any missing lines to the
/// project's .gitattributes and .gitignore. Returns the files that it wrote, which the user should commit.
[[nodiscard]] Result<std::vector<std::filesystem::path>> set_up_git(const Repository& repository,
                                                                    const std::filesystem::path& project);

}  // namespace tenon
