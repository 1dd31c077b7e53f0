// The Scene view's context menu.
#pragma once

#include "editor/scene_view/shared/scene_state.hpp"

namespace tenon::editor {

/// Opens the menu at a pixel of the view. It lists what is under the pointer, the commands for the selection,
/// and the entities that can be created there.
void show_scene_menu(SceneState& state, QWidget& view, const Vec2& pixel);

}  // namespace tenon::editor
