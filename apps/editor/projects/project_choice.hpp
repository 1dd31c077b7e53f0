// Dialogs for creating or choosing a project. Each function returns the project's folder, or nothing if the
// user cancelled or was shown an error.
#pragma once

#include <filesystem>
#include <optional>

class QWidget;

namespace tenon::editor {

/// Also creates the project, as `tenon new` does.
[[nodiscard]] std::optional<std::filesystem::path> ask_for_new_project(QWidget& parent);
[[nodiscard]] std::optional<std::filesystem::path> ask_for_project(QWidget& parent);

/// Checks that a known folder still contains a readable project.
[[nodiscard]] std::optional<std::filesystem::path> checked_project(QWidget& parent,
                                                                   const std::filesystem::path& folder);

}  // namespace tenon::editor
