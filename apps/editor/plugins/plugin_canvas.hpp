// The canvas of a plugin's panel.
#pragma once

#include <string>

class QWidget;

namespace tenon::editor {

class EditorContext;

/// The widget follows the plugin with that type through hot reloads.
[[nodiscard]] QWidget* make_plugin_canvas(EditorContext& context, const std::string& type);

}  // namespace tenon::editor
