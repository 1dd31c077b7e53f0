// A log file that tells a game's developers what went wrong on a player's machine.
#pragma once

#include <tenon/diagnostic.hpp>

#include <span>

namespace tenon::os {

/// Starts a new log file, and keeps the old one as NAME.previous.log. From then on, an unhandled crash is
/// written to it with a stack trace. Call this once, before any plugin code runs.
[[nodiscard]] Result<> begin_crash_log(const std::filesystem::path& file);

/// A crashed process cannot safely look up the names in its stack trace, so it runs its own program again to
/// do that. A program that keeps a crash log must pass this the arguments of main() first, and exit if it
/// returns true.
[[nodiscard]] bool describe_stack_if_asked(std::span<char* const> arguments);

/// Does nothing before begin_crash_log(), or once the file has reached 4 MiB.
void add_to_crash_log(std::string_view line);

/// Writes to standard error, and to the crash log if there is one. Safe to call in a signal handler.
void write_crash_message(std::initializer_list<std::string_view> pieces);

}  // namespace tenon::os
