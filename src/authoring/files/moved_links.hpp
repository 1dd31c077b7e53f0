// Keeps a project's symbolic links working when they move, or when what they lead to does.
#pragma once

#include "authoring/paths/moved_paths.hpp"
#include "base/file_batch.hpp"

namespace tenon {

/// Adds a step for each link below `root` that needs another target. Call it before adding the move itself.
void relink_for_move(const std::filesystem::path& root, const AssetMove& move, FileBatch& batch);

}  // namespace tenon
