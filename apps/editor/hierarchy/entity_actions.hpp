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

/// Their shortcuts never work in a text box or the Game view. Those that other panels have a use for, such as
/// Delete, work in the Hierarchy and the Scene view alone.
void add_entity_actions(EditorContext& context, HierarchyView& view, EntityClipboard& clipboard);

/// At its parent's origin, or with no parent in the middle of the Scene view. If the Hierarchy has the
/// keyboard, its name can be typed at once.
void create_blueprint(EditorContext& context, HierarchyView& view, const Blueprint& blueprint,
                      const Location& location);

}  // namespace tenon::editor
