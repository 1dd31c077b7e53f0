// The Game view's controls for seeing the HUD in other languages and at other resolutions.
#pragma once

class QToolBar;

namespace tenon::editor {

class EditorContext;

void add_hud_previews(EditorContext& context, QToolBar& strip);

}  // namespace tenon::editor
