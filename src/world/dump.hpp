// A world's state, in the form that `tenon run --dump` writes.
#pragma once

#include "world/live_world.hpp"

namespace tenon {

/// Lists the entities scene by scene, with the live value of every attribute.
[[nodiscard]] Value dump_world(LiveWorld& world);

}  // namespace tenon
