// Handles the signals that ask a program to exit: SIGINT from Ctrl+C, SIGTERM from `kill`, and SIGHUP when
// the terminal closes.
#pragma once

namespace tenon::os {

/// Defers these signals while any such object exists. A deferred signal is raised when the last object is
/// destroyed.
class DeferredInterrupts {
public:
    DeferredInterrupts();
    DeferredInterrupts(const DeferredInterrupts&) = delete;
    DeferredInterrupts& operator=(const DeferredInterrupts&) = delete;
    ~DeferredInterrupts();
};

/// After this call, the first of these signals only makes interrupted() return true. A second Ctrl+C ends the
/// process, in case the program has stopped checking interrupted(). Under `nohup`, SIGHUP stays ignored.
void catch_interrupts();
[[nodiscard]] bool interrupted();

}  // namespace tenon::os
