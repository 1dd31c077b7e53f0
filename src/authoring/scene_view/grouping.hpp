// Gathers the selection under a new entity.
#pragma once

namespace tenon {

class Workspace;

/// The new one takes the first one's place in the hierarchy, stands in their middle, and ends up selected.
/// Nothing moves in the world. One undo step; false if it was refused, which is logged.
bool group_selection(Workspace& workspace);

}  // namespace tenon
