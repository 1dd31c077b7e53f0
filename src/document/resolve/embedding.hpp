// A scene embeds copies of its prefabs, so that it still opens if a prefab file is lost.
#pragma once

#include "document/resolve/resolved_scene.hpp"

namespace tenon {

/// Returns an object that maps asset ids to complete prefab files. It has the prefabs that the stored
/// entities of `document` use, and their nested prefabs. `scene` must have resolved the same instances.
[[nodiscard]] Value prefab_copies(const Document& document, const ResolvedScene& scene);

/// A prefab whose file has changed since the scene was saved.
struct OutdatedCopy {
    Id id;
    std::string path;
    std::string differences;
};

[[nodiscard]] std::vector<OutdatedCopy> outdated_copies(const ResolvedScene& scene);

}  // namespace tenon
