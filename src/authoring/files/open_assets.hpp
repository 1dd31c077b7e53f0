// Moving an asset and finding its usages while scenes are open, whose unsaved state counts as much as files.
#pragma once

#include "authoring/workspace.hpp"

namespace tenon {

/// As move_asset() for a project. Open scenes follow their files, and their references, past ones included,
/// follow the asset. Each stays as modified or unmodified as it was, and the history gains no step.
[[nodiscard]] Result<> move_asset(Workspace& workspace, const std::filesystem::path& from,
                                  const std::filesystem::path& to);

struct Usage {
    Diagnostic place;  ///< Its file is empty for a scene that was never saved.
    Scene scene;       ///< The edited scene that holds it, if that is open.
};

/// As find_usages() for a project, but open scenes count as they are now, and not as they were saved.
[[nodiscard]] std::vector<Usage> find_usages(Workspace& workspace, const std::filesystem::path& asset);

}  // namespace tenon
