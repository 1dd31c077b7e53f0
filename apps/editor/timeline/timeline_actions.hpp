// The commands of the timeline, which are in the Play menu.
#pragma once

#include <filesystem>

class QWidget;

namespace tenon::editor {

class EditorContext;

void add_timeline_actions(EditorContext& context, QWidget& panel);

/// Waits for the project's code, and then replays the recording on the timeline.
void open_recording(EditorContext& context, QWidget& parent, const std::filesystem::path& file);

}  // namespace tenon::editor
