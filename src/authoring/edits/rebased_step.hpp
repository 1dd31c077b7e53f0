// Undo and redo in a scene that was changed from outside, as by `git pull`, after the step was made.
#pragma once

#include "authoring/prefabs/closed_files.hpp"

namespace tenon {

/// The changes to make now in order to redo or undo a step in one document. They leave out whatever would
/// replace or delete an outside change.
[[nodiscard]] IdMap<StoredEntity> rebased_step(const Transaction::DocumentChanges& step, Direction direction);

}  // namespace tenon
