// The window shown when the editor starts outside a project. It creates or opens a project, and lists the
// recent ones.
#pragma once

#include <filesystem>
#include <optional>

namespace tenon::editor {

/// Waits for the user to choose a project, and returns its folder. Returns nothing if the window was closed.
[[nodiscard]] std::optional<std::filesystem::path> run_start_window();

}  // namespace tenon::editor
