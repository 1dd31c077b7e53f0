// Lets entities fall and settle, in a simulation of its own.
#pragma once

#include <tenon/scene_editor.hpp>

namespace tenon::level_tools {

/// Each entity falls as the convex hulls of its meshes, onto the other meshes as they are drawn, so nothing
/// needs a collider. One that does not come to rest stays where it was.
void drop_with_physics(SceneEditor& editor, std::span<const Entity> entities);

}  // namespace tenon::level_tools
