// The popup that lists an instance's overrides by entity. It can revert or apply the selected overrides, or
// all of them.
#pragma once

class QWidget;

namespace tenon {
struct EntityKey;
}

namespace tenon::editor {

class EditorContext;

/// Opens the popup. It shows that instance even if the selection changes, until Escape or a click outside
/// closes it.
void open_override_list(EditorContext& context, const EntityKey& instance, QWidget& anchor);

}  // namespace tenon::editor
