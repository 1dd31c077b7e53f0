// Two uses of a scene's embedded prefabs besides being a fallback: reporting what changed, and restoring a
// lost file.
#pragma once

#include "assets/asset_library.hpp"

namespace tenon {

/// Returns a note for each prefab whose file differs from the embedded copy, describing the differences.
[[nodiscard]] std::vector<Diagnostic> prefab_changes(const ResolvedScene& scene);

/// Returns the prefabs whose embedded copy is being used instead of the file.
[[nodiscard]] std::vector<const Prefab*> lost_prefabs(const ResolvedScene& scene);

/// Writes the embedded copy to the file's former path. Never overwrites a file, even a broken one.
[[nodiscard]] Result<AssetRef> restore_prefab(const Prefab& lost, AssetLibrary& assets);

}  // namespace tenon
