// Moves an asset and finds its usages while scenes are open, taking their unsaved changes into account.
#pragma once

#include "authoring/workspace.hpp"

namespace tenon {

/// Like move_asset() for a project, but also updates the open scenes: their file paths and their references,
/// including those in the undo history. Each scene keeps its modified flag, and no undo step is added.
[[nodiscard]] Result<> move_asset(Workspace& workspace, const std::filesystem::path& from,
                                  const std::filesystem::path& to);

struct Usage {
    Diagnostic place;  ///< The file is empty for a scene that was never saved.
    Scene scene;       ///< The edited scene that contains the usage, if it is open.
};

/// Like find_usages() for a project, but searches open scenes in their current state instead of their saved
/// files.
[[nodiscard]] std::vector<Usage> find_usages(Workspace& workspace, const std::filesystem::path& asset);

}  // namespace tenon
