// The entity commands of the Edit and Entity menus.
#pragma once

#include <tenon/entity.hpp>

namespace tenon {
class EntityClipboard;
struct Blueprint;
struct Location;
}  // namespace tenon

namespace tenon::editor {

class EditorContext;
class HierarchyView;

/// Adds the entity actions. Their shortcuts never work in a text box or the Game view. Shortcuts that other
/// panels also use, such as Delete, work only in the Hierarchy and the Scene view.
void add_entity_actions(EditorContext& context, HierarchyView& view, EntityClipboard& clipboard);

/// Creates an entity from the blueprint, at its parent's origin, or at the centre of the Scene view if it has
/// no parent. If the Hierarchy has keyboard focus, renaming starts immediately.
void create_blueprint(EditorContext& context, HierarchyView& view, const Blueprint& blueprint,
                      const Location& location);

}  // namespace tenon::editor
