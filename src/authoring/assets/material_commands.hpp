// The Inspector's commands for the materials of the selected assets. Each is one undo step.
#pragma once

#include "authoring/workspace.hpp"

namespace tenon {

/// Removes the parameters that the inspected materials store, but that their shader does not take.
[[nodiscard]] Result<> remove_unused_parameters(Workspace& workspace);

/// Calls extract_materials() for each selected model, and makes its import settings use the new files.
[[nodiscard]] Result<> extract_selected_materials(Workspace& workspace);

}  // namespace tenon
