// Finds built-in components that can do nothing as they are set up.
#pragma once

#include "document/resolve/resolved_scene.hpp"

namespace tenon {

/// A button whose action does not exist, a joint with no body, and a dynamic body with no collider. They are
/// warnings, since code may yet add what is missing. The scene must have been resolved with that schema.
[[nodiscard]] std::vector<Diagnostic> check_components(const ResolvedScene& scene, const Schema& schema);

}  // namespace tenon
