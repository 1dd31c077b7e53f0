// Draws the path that the selected entity took in the recorded attempt, and the one that it takes in the
// replay.
#pragma once

#include "render/view/view.hpp"

class QPainter;

namespace tenon::editor {

class EditorContext;

void paint_replay_paths(QPainter& painter, EditorContext& context, const View& view);

}  // namespace tenon::editor
