// Plays a project or a scene from start to end. This implements `tenon run`.
#pragma once

#include "base/log.hpp"
#include "player/options.hpp"

namespace tenon {

/// Plays the game, and continues after errors where possible. All errors go to the log. Returns false if an
/// error kept the game from starting.
[[nodiscard]] bool play(const RunOptions& options, Log& log);

}  // namespace tenon
