// What the editor shows when it is started outside any project: new, open, and the recent ones.
#pragma once

#include <filesystem>
#include <optional>

namespace tenon::editor {

/// Waits for a choice, and gives that project's folder. Empty if the window was closed.
[[nodiscard]] std::optional<std::filesystem::path> run_start_window();

}  // namespace tenon::editor
