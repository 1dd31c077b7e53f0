// A file that tells a game's makers what went wrong on a player's machine.
#pragma once

#include <tenon/diagnostic.hpp>

namespace tenon::os {

/// Starts the file anew, and keeps the last one as NAME.previous.log. A crash that nothing contains is then
/// written there, with the calls under way. Call it once, before any plugin code runs.
[[nodiscard]] Result<> begin_crash_log(const std::filesystem::path& file);

/// Does nothing before that, or once the file holds 4 MiB.
void add_to_crash_log(std::string_view line);

/// To standard error, and to the log if there is one. Safe in a signal handler.
void write_last_words(std::initializer_list<std::string_view> pieces);

}  // namespace tenon::os
