// Writes missing or broken prefab files again, from the copies that the open scenes hold.
#pragma once

#include <string_view>

class QWidget;

namespace tenon {
class Workspace;
}

namespace tenon::editor {

class EditorContext;

[[nodiscard]] bool has_lost_prefabs(const Workspace& workspace);

/// Restores the prefab at `path`, or all of them if it is empty. False after showing an error.
bool restore_lost_prefabs(EditorContext& context, QWidget& parent, std::string_view path = {});

}  // namespace tenon::editor
