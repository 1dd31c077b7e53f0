// Keeps a project's symbolic links working when the links or their targets move.
#pragma once

#include "authoring/paths/moved_paths.hpp"
#include "base/file_batch.hpp"

namespace tenon {

/// Adds a step to `batch` for each link below `root` that needs a new target. Call it before adding the move
/// itself.
void relink_for_move(const std::filesystem::path& root, const AssetMove& move, FileBatch& batch);

}  // namespace tenon
