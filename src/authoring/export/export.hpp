// Exports a project as a folder that runs on a machine without Tenon.
#pragma once

#include "base/log.hpp"
#include "project/project.hpp"

namespace tenon {

struct ExportedGame {
    std::filesystem::path program;
    std::size_t assets = 0;
    std::uintmax_t bytes = 0;
};

/// Builds and checks the project first, logs the problems, and fails if there are errors. `folder` must be
/// new, empty or an earlier export. In an earlier export, only the exported files are replaced, and only
/// after the new game has loaded its code and its start scene.
[[nodiscard]] Result<ExportedGame> export_game(const Project& project, const std::filesystem::path& folder,
                                               Log& log);

}  // namespace tenon
