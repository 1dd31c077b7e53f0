// The editor and the player are separate programs, so that the command-line tool loads neither Qt nor SDL.
#pragma once

#include "cli/command.hpp"

namespace tenon::cli {

/// Replaces this process with `program` from the engine's bin/ folder, or with gdb set up to run that
/// program. Returns only on failure.
[[nodiscard]] ExitCode exec_program(std::string_view program, std::span<const std::string> arguments,
                                    bool under_debugger, Log& log);

}  // namespace tenon::cli
