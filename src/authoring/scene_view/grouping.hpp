// Groups the selection under a new entity.
#pragma once

namespace tenon {

class Workspace;

/// The new parent takes the first entity's place in the hierarchy, and becomes selected. Its pivot is at the
/// base of the entities, on the point of the grid that is nearest to their centre. Nothing moves in world
/// space. This is one undo step. On failure, it logs the error and returns false.
bool group_selection(Workspace& workspace, float grid_step);

}  // namespace tenon
