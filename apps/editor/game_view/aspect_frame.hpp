// The frame around the Game view, which keeps the view at the aspect ratio that the user picks.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

/// Returns a widget that owns `view`, and shows it under a list of aspect ratios.
[[nodiscard]] QWidget* make_aspect_frame(EditorContext& context, QWidget& view);

}  // namespace tenon::editor
