// The Inspector's buttons for the actions of a type.
#pragma once

#include "authoring/workspace.hpp"

namespace tenon {

/// Runs the action on each entity, as one undo step. If it fails on any entity, nothing is changed.
Result<> run_action(Workspace& workspace, std::span<const Entity> entities, std::string_view type,
                    std::string_view action);

/// The error to return to Edit::run_code when the world has already reported the cause.
[[nodiscard]] std::unexpected<Diagnostic> plugin_code_failed(std::string_view what);

}  // namespace tenon
