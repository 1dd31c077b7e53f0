// Exports a project as a folder that runs on a machine without Tenon.
#pragma once

#include "base/log.hpp"
#include "project/project.hpp"

namespace tenon {

struct ExportRequest {
    /// It must be new, empty or an earlier export. In an earlier export, only the exported files are
    /// replaced, and only after the new game has loaded its code and its start scene.
    std::filesystem::path folder;
    std::filesystem::path archive;  ///< If it is not empty, the game is also packed into this file.
};

struct ExportedGame {
    std::filesystem::path program;
    std::string version;
    std::size_t assets = 0;
    std::uintmax_t bytes = 0;
};

/// Builds and checks the project first, logs the problems, and fails if there are errors.
[[nodiscard]] Result<ExportedGame> export_game(const Project& project, const ExportRequest& request,
                                               Log& log);

}  // namespace tenon
