#include "base/os/interrupts.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>
#include <ranges>

namespace tenon::os {
namespace {

constexpr std::array interrupt_signals{SIGINT, SIGTERM, SIGHUP};
using SignalActions = std::array<struct sigaction, interrupt_signals.size()>;

std::atomic<bool> was_interrupted = false;
std::atomic<int> deferred_signal = 0;

std::mutex deferring;
int deferrals = 0;
SignalActions actions_before_deferring;

/// Returns the previous signal actions.
SignalActions handle_interrupts(void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    SignalActions former{};
    for (auto&& [signal, before] : std::views::zip(interrupt_signals, former)) {
        if (::sigaction(signal, nullptr, &before); before.sa_handler != SIG_IGN || signal != SIGHUP) {
            ::sigaction(signal, &action, nullptr);
        }
    }
    return former;
}

}  // namespace

DeferredInterrupts::DeferredInterrupts() {
    const std::scoped_lock lock{deferring};
    if (deferrals++ == 0) {
        actions_before_deferring = handle_interrupts([](int signal) { deferred_signal = signal; });
    }
}

DeferredInterrupts::~DeferredInterrupts() {
    const std::scoped_lock lock{deferring};
    if (--deferrals > 0) {
        return;
    }
    for (const auto& [signal, action] : std::views::zip(interrupt_signals, actions_before_deferring)) {
        ::sigaction(signal, &action, nullptr);
    }
    if (const int signal = deferred_signal.exchange(0); signal != 0) {
        static_cast<void>(std::raise(signal));
    }
}

void catch_interrupts() {
    // A second SIGTERM does not force an exit, because `timeout` sends one to the process and one to its
    // group.
    handle_interrupts([](int /*signal*/) {
        was_interrupted = true;
        static_cast<void>(std::signal(SIGINT, SIG_DFL));
    });
}

bool interrupted() {
    return was_interrupted;
}

}  // namespace tenon::os
