// The Hierarchy's popup menus. Each function adds items to a temporary menu that is shown immediately.
#pragma once

class QMenu;

namespace tenon {
class Scene;
struct Location;
}  // namespace tenon

namespace tenon::editor {

class EditorContext;
class HierarchyView;

void add_creation_items(QMenu& menu, EditorContext& context, HierarchyView& view, const Location& location);

/// Adds the items for the selection. New entities become children of the last selected entity.
void add_selection_items(QMenu& menu, EditorContext& context, HierarchyView& view);
void add_scene_items(QMenu& menu, EditorContext& context, HierarchyView& view, const Scene& scene);

}  // namespace tenon::editor
