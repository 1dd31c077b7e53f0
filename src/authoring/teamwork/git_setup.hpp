// Has git merge and compare Tenon's files through `tenon`. The attributes are committed with the project, but
// the drivers that they name are settings of each clone.
#pragma once

#include "project/repository.hpp"

namespace tenon {

/// False also if the drivers name a `tenon` that is gone.
[[nodiscard]] bool is_git_set_up(const Repository& repository, const std::filesystem::path& project);

/// Registers the drivers, in submodules with assets too, and adds what the project's .gitattributes and
/// .gitignore lack. Returns the files that it wrote, which want committing.
[[nodiscard]] Result<std::vector<std::filesystem::path>> set_up_git(const Repository& repository,
                                                                    const std::filesystem::path& project);

}  // namespace tenon
