// The commands of the Scene view: its tools, framing, axis views, and aligning with it.
#pragma once

namespace tenon::editor {

class SceneState;

void add_view_actions(SceneState& state);

}  // namespace tenon::editor
