// Adds a Collider that fits what its entity draws.
#pragma once

#include "authoring/workspace.hpp"

namespace tenon {

/// A built-in shape gets the matching collider, generated geometry a mesh collider, and a model a box.
[[nodiscard]] Result<> add_fitted_collider(Workspace& workspace, Edit& edit, const Entity& entity);

}  // namespace tenon
