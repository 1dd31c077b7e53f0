// Updates the #include lines of shaders after a move.
#pragma once

#include "authoring/paths/moved_paths.hpp"

#include <map>

namespace tenon {

/// Returns the new text of each shader and included file that needs a change, by its path before the move.
/// For each line that cannot be updated, it adds a warning to `left`.
[[nodiscard]] std::map<std::filesystem::path, std::string>
with_includes_moved(const AssetIndex& before, const AssetMove& move, std::vector<Diagnostic>& left);

}  // namespace tenon
