// What a scene's embedded prefabs are good for besides standing in: telling what changed, and restoring a
// file.
#pragma once

#include "assets/asset_library.hpp"

namespace tenon {

/// A note for each prefab whose file differs from the scene's copy, saying how.
[[nodiscard]] std::vector<Diagnostic> prefab_changes(const ResolvedScene& scene);

/// The prefabs for which the scene's copy stands in.
[[nodiscard]] std::vector<const Prefab*> lost_prefabs(const ResolvedScene& scene);

/// Writes the copy to where the file was. It never replaces a file, even a broken one.
[[nodiscard]] Result<AssetRef> restore_prefab(const Prefab& lost, AssetLibrary& assets);

}  // namespace tenon
