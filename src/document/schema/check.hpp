// Finds what is wrong in a scene or prefab. Loading, the editor and `tenon check` all report through this, so
// resolving and loading themselves stay silent, and a fault in a prefab is named once, where it stands.
#pragma once

#include "document/resolve/resolved_scene.hpp"

#include <functional>

namespace tenon {

struct CheckSettings {
    /// What is wrong with a reference to an asset of that category, if anything. Unset: assets are not
    /// checked.
    std::function<std::optional<Diagnostic>(const AssetRef&, AssetCategory)> check_asset;

    /// On for `tenon check`, which lists every occurrence, mentions what `--fix` would mend, and counts a
    /// reference to a missing entity as an error. Off for loading, where that just reads as empty.
    bool thorough = false;
};

/// Only the entities whose key is no id, or repeats one.
[[nodiscard]] std::vector<Diagnostic> check_ids(const Document& document);

/// In the order of their lines. Types and attributes are checked if the scene was resolved with a schema.
[[nodiscard]] std::vector<Diagnostic> check_scene(const ResolvedScene& scene,
                                                  const CheckSettings& settings = {});

/// The same, and then for each prefab that the scene uses.
[[nodiscard]] std::vector<Diagnostic> check_scene_and_prefabs(const ResolvedScene& scene,
                                                              const CheckSettings& settings = {});

}  // namespace tenon
