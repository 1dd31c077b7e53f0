// A world's state as `tenon run --dump` writes it.
#pragma once

#include "world/live_world.hpp"

namespace tenon {

/// Scene by scene, with the live value of every attribute.
[[nodiscard]] Value dump_world(LiveWorld& world);

}  // namespace tenon
