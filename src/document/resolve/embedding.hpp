// The copies of its prefabs that a scene carries, so that it still opens when one of their files is lost.
#pragma once

#include "document/resolve/resolved_scene.hpp"

namespace tenon {

/// An object of whole prefab files by asset id: those that the stored entities of `document` use, and those
/// that these use. `scene` must have resolved the same instances.
[[nodiscard]] Value prefab_copies(const Document& document, const ResolvedScene& scene);

/// A prefab whose file has changed since the scene was saved.
struct OutdatedCopy {
    Id id;
    std::string path;
    std::string differences;
};

[[nodiscard]] std::vector<OutdatedCopy> outdated_copies(const ResolvedScene& scene);

}  // namespace tenon
