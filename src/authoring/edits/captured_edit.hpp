// Turns what plugin code did to a live entity into edits of its document.
#pragma once

#include "authoring/edits/scene_edit.hpp"
#include "world/capture.hpp"

namespace tenon {

/// Writes only what differs between the two sides. A transient entity or component stays transient.
[[nodiscard]] Result<> apply_captured(SceneEdit& edit, const CapturedChange& change);

/// The MeshRenderer of generated geometry is in no document until one of its values is set. This adds it, if
/// the entity has such a one.
[[nodiscard]] Result<> store_generated_renderer(SceneEdit& edit, const Entity& entity);

}  // namespace tenon
