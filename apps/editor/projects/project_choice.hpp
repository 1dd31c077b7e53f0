// Asks a person for a project, new or existing. Each gives its folder, or nothing if they cancelled or were
// shown an error.
#pragma once

#include <filesystem>
#include <optional>

class QWidget;

namespace tenon::editor {

/// Makes it, as `tenon new` does.
[[nodiscard]] std::optional<std::filesystem::path> ask_for_new_project(QWidget& parent);
[[nodiscard]] std::optional<std::filesystem::path> ask_for_project(QWidget& parent);

/// For a folder that is known already, if it still holds a project that can be read.
[[nodiscard]] std::optional<std::filesystem::path> checked_project(QWidget& parent,
                                                                   const std::filesystem::path& folder);

}  // namespace tenon::editor
