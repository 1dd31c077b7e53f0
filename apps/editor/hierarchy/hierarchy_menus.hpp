// The Hierarchy's pop-up menus. Each function adds to a menu that is shown at once and then dropped.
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

/// What is created here goes under the entity chosen last.
void add_selection_items(QMenu& menu, EditorContext& context, HierarchyView& view);
void add_scene_items(QMenu& menu, EditorContext& context, HierarchyView& view, const Scene& scene);

}  // namespace tenon::editor
