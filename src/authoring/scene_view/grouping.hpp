// Groups the selection under a new entity.
#pragma once

namespace tenon {

class Workspace;

/// The new parent takes the first entity's place in the hierarchy, is positioned at the centre of the
/// entities, and becomes selected. Nothing moves in world space. This is one undo step. On failure, it logs
/// the error and returns false.
bool group_selection(Workspace& workspace);

}  // namespace tenon
