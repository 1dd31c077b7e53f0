// Opens a file at a line in the person's own code editor.
#pragma once

#include <tenon/diagnostic.hpp>

#include <QString>

namespace tenon::editor {

/// For the first well-known editor that is installed, or else for whatever the desktop opens the file with.
[[nodiscard]] QString default_source_command();

/// Runs the command of the preferences, or else the default one. It is a program and its arguments, with
/// double quotes around a word that has spaces. {file} and {line} are filled in after it is split, so a path
/// is always one argument. With no {file}, that comes last.
[[nodiscard]] Result<> open_source_line(const std::filesystem::path& file, int line);

}  // namespace tenon::editor
