// Ends the process for a fault in plugin code that no guard can survive, such as a damaged heap or a
// deadlock. The heap may be locked by then, so nothing here allocates once a fault has happened.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace tenon::os {

struct GuardStack;

/// Says on standard error which plugin did what, and exits with 1 or restarts the program. `cause` goes on
/// from the plugin's name, as in "called exit". The plugin is that of the innermost call in `stack`, which
/// may be null.
[[noreturn]] void end_for_fatal_fault(const GuardStack* stack, std::string_view cause);

/// From now on a fatal fault starts this program again in the same process, with these arguments and then the
/// message. So does a crash outside any guard. With no arguments it exits again.
void restart_after_fatal_fault(std::span<const std::string> arguments);

[[nodiscard]] bool restarts_after_fatal_fault();

}  // namespace tenon::os
