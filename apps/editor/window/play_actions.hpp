// Play, Pause, Step and Stop.
#pragma once

namespace tenon::editor {

class EditorContext;

void add_play_actions(EditorContext& context);

}  // namespace tenon::editor
