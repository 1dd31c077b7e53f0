// Opens and closes prefab views, and asks about unsaved changes.
#pragma once

#include "authoring/prefabs/overrides.hpp"

class QWidget;

namespace tenon::editor {

class EditorContext;

/// Opens a nested prefab view, and selects the entity that corresponds to `part`. If the prefab is lost, it
/// first offers to restore it.
void enter_prefab(EditorContext& context, QWidget& parent, const PrefabLevel& level, Id part);

/// Opens the prefab in place of the open prefab views, or returns to its view if it already has one.
void open_prefab_asset(EditorContext& context, QWidget& parent, const std::filesystem::path& file);

/// Closes all but the first `keep` prefab views, and offers to save them. Returns false, and closes none, if
/// the user cancels.
bool leave_prefabs(EditorContext& context, QWidget& parent, std::size_t keep = 0);

}  // namespace tenon::editor
