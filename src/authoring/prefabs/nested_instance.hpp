// An instance within an instance, as it would be stored on its own.
#pragma once

#include "document/resolve/resolved_scene.hpp"

namespace tenon {

/// Its prefab, with what every level around it overrides made into one set of overrides: what unpacking down
/// to it would leave. Absent for a part that is no instance's root.
[[nodiscard]] Value nested_instance_fields(const ResolvedScene& scene, const ResolvedEntity& part);

}  // namespace tenon
