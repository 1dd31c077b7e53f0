// The user interface of the prefab commands: their dialogs and error messages.
#pragma once

#include "authoring/edits/edit.hpp"
#include "authoring/prefabs/prefab_edit.hpp"

class QWidget;

namespace tenon {
class Workspace;
}

namespace tenon::editor {

class EditorContext;

/// Asks for a file, and creates one prefab from the whole selection. If an instance is selected, it creates a
/// variant.
void create_prefab_from_selection(EditorContext& context, QWidget& parent);

/// Creates a prefab from each topmost entity, named after it, and returns the prefabs' paths. The paths and
/// `folder` are relative to the project.
std::vector<std::string> create_prefabs_in(EditorContext& context, QWidget& parent,
                                           std::span<const Entity> entities, const std::string& folder);

/// Returns the innermost instance of each selected entity, without duplicates.
[[nodiscard]] std::vector<Entity> selected_instances(Workspace& workspace);
void unpack_selection(EditorContext& context, QWidget& parent, Unpack depth);
void revert_selected_instances(Workspace& workspace);

/// Offers to open the prefab, or to unpack and then move, when a move is refused because an entity is a part
/// of an instance.
void offer_move_alternatives(EditorContext& context, QWidget& parent, std::span<const Entity> entities,
                             const Location& location);

}  // namespace tenon::editor
