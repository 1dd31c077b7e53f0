// Ends the process after a fault in plugin code that a guard cannot recover from, such as heap corruption or
// a deadlock. The heap may be locked by then, so nothing here allocates after a fault.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace tenon::os {

struct GuardStack;

/// Prints the plugin's name and the cause to standard error, then exits with status 1 or restarts the
/// program. `cause` continues the sentence after the plugin's name, as in "called exit". The plugin is taken
/// from the innermost call in `stack`, which may be null.
[[noreturn]] void end_for_fatal_fault(const GuardStack* stack, std::string_view cause);

/// After this call, a fatal fault or a crash outside any guard restarts the program in the same process. The
/// program gets `arguments`, followed by the error message. Pass no arguments to turn restarting off.
void restart_after_fatal_fault(std::span<const std::string> arguments);

[[nodiscard]] bool restarts_after_fatal_fault();

}  // namespace tenon::os
