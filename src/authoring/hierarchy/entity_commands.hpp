// The commands of the Edit menu, the Entity menu and the Hierarchy. Each is one undo step, or a temporary
// change during play. A command that fails logs the reason and changes nothing.
#pragma once

#include "authoring/edits/edit.hpp"

namespace tenon {

class EntityMarks;
class Workspace;

/// Selects the new entities. If a sibling has the same name, a number is appended, as in "Cube (1)".
void create_entities(Workspace& workspace, std::span<const Value> fields, const Location& location);

void rename_entity(Workspace& workspace, const Entity& entity, std::string_view name);

/// Returns the error that move_entities() would fail with, if any.
[[nodiscard]] Result<> can_move(Workspace& workspace, std::span<const Entity> entities,
                                const Location& location);

/// Returns the first entity that the move would distort, or an empty handle. A rotated child of a
/// non-uniformly scaled parent is sheared, and a transform cannot represent shear.
[[nodiscard]] Entity first_distorted(std::span<const Entity> entities, const Location& location);

/// The entities are selected afterwards. Returns false if the move is not allowed.
bool move_entities(Workspace& workspace, std::span<const Entity> entities, const Location& location);

/// Returns the location directly after an entity.
[[nodiscard]] Location location_after(const Entity& entity);

// These commands act on the selection.

void duplicate_selection(Workspace& workspace);
void delete_selection(Workspace& workspace);

/// Sets all selected entities to the opposite of the last selected entity's active state.
void toggle_selection_active(Workspace& workspace);

enum class SiblingEnd : std::uint8_t { first, last };

/// Each entity keeps its parent.
void move_selection_to(Workspace& workspace, SiblingEnd end);

/// Sets or clears marks that also apply to descendants, such as Visibility's. Clearing also clears the
/// descendants' marks, and moves an ancestor's mark down to the branches that stay covered.
void set_covered(EntityMarks& marks, std::span<const Entity> entities, bool covered);

}  // namespace tenon
