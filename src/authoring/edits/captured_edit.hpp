// Converts the changes that plugin code made to a live entity into edits of its document.
#pragma once

#include "authoring/edits/scene_edit.hpp"
#include "world/capture.hpp"

namespace tenon {

/// Writes only the values that differ between `before` and `after`. A transient entity or component stays
/// transient.
[[nodiscard]] Result<> apply_captured(SceneEdit& edit, const CapturedChange& change);

/// The MeshRenderer of generated geometry is not stored in the document until one of its values is set. This
/// adds it to the document, if the entity has one.
[[nodiscard]] Result<> store_generated_renderer(SceneEdit& edit, const Entity& entity);

}  // namespace tenon
