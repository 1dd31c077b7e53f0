// The controls that a plugin's tool or panel lays out.
#pragma once

#include <string>

class QWidget;

namespace tenon::editor {

class EditorContext;

/// The widget follows the plugin with that type through hot reloads.
[[nodiscard]] QWidget* make_plugin_controls(EditorContext& context, const std::string& type);

}  // namespace tenon::editor
