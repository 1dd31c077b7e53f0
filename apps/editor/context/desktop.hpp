// Hands files and folders to the desktop's own applications.
#pragma once

#include <filesystem>

class QWidget;

namespace tenon::editor {

class EditorContext;

/// Opens the file or folder in the desktop's default application. Shows an error if there is none.
void open_on_desktop(EditorContext& context, QWidget& parent, const std::filesystem::path& file);

}  // namespace tenon::editor
