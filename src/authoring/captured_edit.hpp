// Turns what plugin code did to a live entity into edits of its document.
#pragma once

#include "authoring/scene_edit.hpp"
#include "world/capture.hpp"

namespace tenon {

/// Writes only what differs between the two sides. A transient entity or component stays transient.
[[nodiscard]] Result<> apply_captured(SceneEdit& edit, const CapturedChange& change);

}  // namespace tenon
