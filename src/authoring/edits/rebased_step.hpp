// Undo and redo for a scene that was changed from outside, for example by `git pull`, after the step was
// made.
#pragma once

#include "authoring/prefabs/closed_files.hpp"

namespace tenon {

/// Returns the changes that redo or undo a step in one document. Anything that would overwrite or delete an
/// outside change is left out.
[[nodiscard]] IdMap<StoredEntity> rebased_step(const Transaction::DocumentChanges& step, Direction direction);

}  // namespace tenon
