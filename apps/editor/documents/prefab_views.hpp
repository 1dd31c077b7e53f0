// Going into and out of prefab views, with the questions that keep work from being lost.
#pragma once

#include "authoring/prefabs/overrides.hpp"

class QWidget;

namespace tenon::editor {

class EditorContext;

/// Goes one view deeper, and selects the entity that `part` is there. Offers to restore a lost prefab first.
void enter_prefab(EditorContext& context, QWidget& parent, const PrefabLevel& level, Id part);

/// Shows the prefab in place of the views that are open, or goes back to its view if it has one.
void open_prefab_asset(EditorContext& context, QWidget& parent, const std::filesystem::path& file);

/// Keeps that many views, and offers to save the others. False if the person cancelled, and all are still
/// open.
bool leave_prefabs(EditorContext& context, QWidget& parent, std::size_t keep = 0);

}  // namespace tenon::editor
