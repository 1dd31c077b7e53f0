// Keeps a world in sync with a scene as that is edited.
#pragma once

#include "document/resolve/resolved_scene.hpp"
#include "world/live_world.hpp"

namespace tenon {

enum class Announce : std::uint8_t { no, yes };

/// Applies the changes in place, so unchanged entities and components keep their live objects. It calls
/// on_editor_changed for each attribute that it writes. If the world has a Capture, those calls are recorded.
void follow_changes(const Scene& scene, const ResolvedScene& resolved,
                    std::span<const ResolvedChange> changes, Announce announce = Announce::yes);

}  // namespace tenon
