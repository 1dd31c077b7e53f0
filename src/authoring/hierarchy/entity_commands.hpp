// The commands of the Edit and Entity menus and of the Hierarchy. Each is one undo step, or a temporary
// change during play. One that is refused logs why, and changes nothing.
#pragma once

#include "authoring/edits/edit.hpp"

namespace tenon {

class EntityMarks;
class Workspace;

/// Selects what it makes. A name that a sibling has gets a number, as in "Cube (1)".
void create_entities(Workspace& workspace, std::span<const Value> fields, const Location& location);

void rename_entity(Workspace& workspace, const Entity& entity, std::string_view name);

/// Why move_entities() would refuse.
[[nodiscard]] Result<> can_move(Workspace& workspace, std::span<const Entity> entities,
                                const Location& location);

/// The first that the move would distort: a rotated child under a non-uniform scale is sheared, and a
/// transform cannot hold a shear. Empty if all keep their shape.
[[nodiscard]] Entity first_distorted(std::span<const Entity> entities, const Location& location);

/// Leaves them selected. False if it was refused.
bool move_entities(Workspace& workspace, std::span<const Entity> entities, const Location& location);

/// The place right after an entity.
[[nodiscard]] Location location_after(const Entity& entity);

// These act on the selection.

void duplicate_selection(Workspace& workspace);
void delete_selection(Workspace& workspace);

/// All become the opposite of what the one chosen last is.
void toggle_selection_active(Workspace& workspace);

enum class SiblingEnd : std::uint8_t { first, last };

/// Each stays under its parent.
void move_selection_to(Workspace& workspace, SiblingEnd end);

/// For marks that cover all below their entity, as Visibility's do. Uncovering takes the marks off all below
/// too, and hands a mark from above down to the branches that stay covered.
void set_covered(EntityMarks& marks, std::span<const Entity> entities, bool covered);

}  // namespace tenon
