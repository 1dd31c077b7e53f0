// Validates a scene or prefab. Loading, the editor and `tenon check` all report problems through these
// functions. Resolving and loading report nothing themselves, so a problem in a prefab is reported once, at
// its source.
#pragma once

#include "document/resolve/resolved_scene.hpp"

#include <functional>

namespace tenon {

struct CheckSettings {
    /// Returns the problem with a reference to an asset of that category, if there is one. If this callback
    /// is not set, assets are not checked.
    std::function<std::optional<Diagnostic>(const AssetRef&, AssetCategory)> check_asset;

    /// True for `tenon check`, which lists every occurrence, mentions what `--fix` would repair, and treats a
    /// reference to a missing entity as an error. False for loading, where such a reference is just empty.
    bool thorough = false;
};

/// Only reports entities whose key is not a valid id or is a duplicate.
[[nodiscard]] std::vector<Diagnostic> check_ids(const Document& document);

/// Returns the problems sorted by line. Types and attributes are checked if the scene was resolved with a
/// schema.
[[nodiscard]] std::vector<Diagnostic> check_scene(const ResolvedScene& scene,
                                                  const CheckSettings& settings = {});

/// Runs check_scene() on the scene, and then on each prefab that it uses.
[[nodiscard]] std::vector<Diagnostic> check_scene_and_prefabs(const ResolvedScene& scene,
                                                              const CheckSettings& settings = {});

}  // namespace tenon
