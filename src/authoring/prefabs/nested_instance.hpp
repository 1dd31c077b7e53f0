// Converts a nested instance to the form in which it would be stored on its own.
#pragma once

#include "document/resolve/resolved_scene.hpp"

namespace tenon {

/// Returns the nested instance's prefab, with the overrides of all enclosing levels merged into one set, as
/// unpacking down to it would leave them. Returns an absent value if the part is not the root of an instance.
[[nodiscard]] Value nested_instance_fields(const ResolvedScene& scene, const ResolvedEntity& part);

}  // namespace tenon
