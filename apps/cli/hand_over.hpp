// The editor and the player are programs of their own, so that `tenon` itself loads no window system.
#pragma once

#include "cli/command.hpp"

namespace tenon::cli {

/// Turns this process into one of the programs beside it. Returns only if it could not.
[[nodiscard]] ExitCode hand_over(std::string_view program, std::span<const std::string> arguments, Log& log);

}  // namespace tenon::cli
