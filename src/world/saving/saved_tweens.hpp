// Converts running tweens to and from values, for saved games.
#pragma once

#include "world/live_world.hpp"
#include "world/scheduling/tweens.hpp"

namespace tenon {

/// Returns an absent value if the tween changes something that has no name, such as a local variable. It runs
/// plugin code, so call it under a guard.
[[nodiscard]] Value encode_tween(LiveWorld& world, const RunningTween& tween);

/// The entity references in `saved` must be valid in this world. It returns nothing if a target no longer
/// exists, and throws std::invalid_argument if the tween cannot continue for another reason. It runs plugin
/// code, so call it under a guard.
[[nodiscard]] std::optional<SavedTween> decode_tween(const Plugin& owner, const Value& saved);

}  // namespace tenon
