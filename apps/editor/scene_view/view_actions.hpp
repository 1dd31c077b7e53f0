// The Scene view's commands: tools, framing, axis views, and alignment with the view.
#pragma once

namespace tenon::editor {

class SceneState;

void add_view_actions(SceneState& state);

}  // namespace tenon::editor
