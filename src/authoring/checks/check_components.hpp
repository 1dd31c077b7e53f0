// Finds built-in components that are set up so that they cannot work.
#pragma once

#include "document/resolve/resolved_scene.hpp"

namespace tenon {

/// Reports buttons whose action does not exist, joints with no body, and dynamic bodies with no collider.
/// These are only warnings, because code may add the missing piece at run time. The scene must have been
/// resolved with `schema`.
[[nodiscard]] std::vector<Diagnostic> check_components(const ResolvedScene& scene, const Schema& schema);

}  // namespace tenon
