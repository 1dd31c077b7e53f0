// The editor and the player are programs of their own, so that the command line loads neither Qt nor SDL.
#pragma once

#include "cli/command.hpp"

namespace tenon::cli {

/// Becomes that program of the engine's bin/, or gdb with that program ready to run. Returns only if it
/// cannot.
[[nodiscard]] ExitCode hand_over(std::string_view program, std::span<const std::string> arguments,
                                 bool under_debugger, Log& log);

}  // namespace tenon::cli
