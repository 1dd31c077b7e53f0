#include "base/os/faults/stack_trace.hpp"

#include <cpptrace/basic.hpp>
#include <cpptrace/utils.hpp>
#include <dlfcn.h>

namespace tenon::os {

std::vector<StackFrame> resolve_stack(std::span<const std::uintptr_t> addresses) {
    std::vector<StackFrame> frames;
    for (const std::uintptr_t address : addresses) {
        for (const cpptrace::stacktrace_frame& frame : cpptrace::raw_trace{.frames = {address}}.resolve()) {
            frames.push_back({.function = cpptrace::prune_symbol(frame.symbol),
                              .file = frame.line.has_value() ? frame.filename : "",
                              .line = static_cast<int>(frame.line.value_or(0))});
        }
    }
    return frames;
}

std::filesystem::path library_holding(std::uintptr_t address) {
    Dl_info found{};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it is an address
    return ::dladdr(reinterpret_cast<const void*>(address), &found) != 0 && found.dli_fname != nullptr
               ? found.dli_fname
               : "";
}

}  // namespace tenon::os
