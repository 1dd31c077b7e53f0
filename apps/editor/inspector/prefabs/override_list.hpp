// The pop-up that lists all overrides of an instance by entity, and reverts or applies the chosen ones or
// all.
#pragma once

class QWidget;

namespace tenon {
struct EntityKey;
}

namespace tenon::editor {

class EditorContext;

/// It stays with that instance whatever is selected, until Escape or a click outside closes it.
void open_override_list(EditorContext& context, const EntityKey& instance, QWidget& anchor);

}  // namespace tenon::editor
