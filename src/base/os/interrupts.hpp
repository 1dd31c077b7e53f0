// The signals that ask a program to end: SIGINT from Ctrl+C, SIGTERM from `kill`, and SIGHUP from a terminal
// that closes.
#pragma once

namespace tenon::os {

/// While one exists, such a signal is only noted. It takes effect when the last is destroyed.
class DeferredInterrupts {
public:
    DeferredInterrupts();
    DeferredInterrupts(const DeferredInterrupts&) = delete;
    DeferredInterrupts& operator=(const DeferredInterrupts&) = delete;
    ~DeferredInterrupts();
};

/// From now on the first such signal only makes interrupted() true. A second Ctrl+C ends the process, in case
/// the program no longer asks. Under `nohup`, SIGHUP stays ignored.
void catch_interrupts();
[[nodiscard]] bool interrupted();

}  // namespace tenon::os
