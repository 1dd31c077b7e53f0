// Restores missing or broken prefab files from the copies embedded in the open scenes.
#pragma once

#include <string_view>

class QWidget;

namespace tenon {
class Workspace;
}

namespace tenon::editor {

class EditorContext;

[[nodiscard]] bool has_lost_prefabs(const Workspace& workspace);

/// Restores the prefab at `path`, or all lost prefabs if `path` is empty. Returns false after showing an
/// error.
bool restore_lost_prefabs(EditorContext& context, QWidget& parent, std::string_view path = {});

}  // namespace tenon::editor
