// Finds components that are set up so that they cannot work.
#pragma once

#include "document/resolve/resolved_scene.hpp"

namespace tenon {

class ArtCheck;
class TypeRules;

/// Reports buttons whose action does not exist, joints with no body, dynamic bodies with no collider, and
/// materials, shader parameters and cameras that can have no effect.
/// These are only warnings, because code may add the missing piece at run time. It also runs each type's own
/// rules. The scene must have been resolved with `schema`.
[[nodiscard]] std::vector<Diagnostic> check_components(const ResolvedScene& scene, const Schema& schema,
                                                       ArtCheck& art, TypeRules& rules);

}  // namespace tenon
