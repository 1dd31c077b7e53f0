// Saves and restores the named timers and the tweens of an instance. Its other activities hold code, so they
// cannot be saved.
#pragma once

#include "world/live_world.hpp"
#include "world/saving/saved_world.hpp"

#include <tenon/detail/task_body.hpp>

namespace tenon {

/// Something that a saved game does not hold.
struct UnsavedWork {
    Severity severity = Severity::warning;
    Entity entity;
    detail::TaskLocation location;
    std::string message;
};

/// Fills in the `timers` and `tweens` of `saved`, and appends what it had to leave out.
void save_activities(LiveWorld& world, Plugin& plugin, SavedPlugin& saved, std::vector<UnsavedWork>& unsaved);

/// Call this before the instance is attached. The references in the values must be valid in this world.
void restore_activities(LiveWorld& world, Plugin& plugin, const Value& timers, const Value& tweens);

}  // namespace tenon
