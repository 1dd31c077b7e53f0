// The prefab commands as a person meets them: with their questions, and with their errors shown.
#pragma once

#include "authoring/edits/edit.hpp"
#include "authoring/prefabs/prefab_edit.hpp"

class QWidget;

namespace tenon {
class Workspace;
}

namespace tenon::editor {

class EditorContext;

/// One prefab of all that is selected, in a file that it asks for. An instance gives a variant.
void create_prefab_from_selection(EditorContext& context, QWidget& parent);

/// A prefab for each of the topmost, named after it. Returns their paths, which like `folder` are relative to
/// the project.
std::vector<std::string> create_prefabs_in(EditorContext& context, QWidget& parent,
                                           std::span<const Entity> entities, const std::string& folder);

/// The innermost instances that have a selected entity, each once.
[[nodiscard]] std::vector<Entity> selected_instances(Workspace& workspace);
void unpack_selection(EditorContext& context, QWidget& parent, Unpack depth);
void revert_selected_instances(Workspace& workspace);

/// For a move that is refused because of a part: offers to open its prefab, or to unpack and then move.
void offer_ways_to_move(EditorContext& context, QWidget& parent, std::span<const Entity> entities,
                        const Location& location);

}  // namespace tenon::editor
