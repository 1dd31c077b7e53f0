// Opens a file at a given line in the user's code editor.
#pragma once

#include <tenon/diagnostic.hpp>

#include <QString>

namespace tenon::editor {

/// Returns the command for the first well-known editor that is installed, or else for the desktop's default
/// application.
[[nodiscard]] QString default_source_command();

/// Runs the command from the preferences, or the default command if none is set. A command is a program and
/// its arguments, with double quotes around any word that contains spaces. {file} and {line} are substituted
/// after the command is split, so a path is always one argument. If there is no {file}, the path is appended.
[[nodiscard]] Result<> open_source_line(const std::filesystem::path& file, int line);

}  // namespace tenon::editor
