// Writes a project as a folder that plays on a machine which has no Tenon.
#pragma once

#include "base/log.hpp"
#include "project/project.hpp"

namespace tenon {

struct ExportedGame {
    std::filesystem::path program;
    std::size_t assets = 0;
    std::uintmax_t bytes = 0;
};

/// Builds and checks the project first, which logs what it finds, and refuses one with errors. `folder` must
/// be new, empty or an earlier export, of which only the files that that wrote are replaced. That
/// happens only once the new game has loaded its code and its start scene.
[[nodiscard]] Result<ExportedGame> export_game(const Project& project, const std::filesystem::path& folder,
                                               Log& log);

}  // namespace tenon
