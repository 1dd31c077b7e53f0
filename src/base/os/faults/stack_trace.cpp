#include "base/os/faults/stack_trace.hpp"

#include <cpptrace/basic.hpp>
#include <cpptrace/utils.hpp>
#include <dlfcn.h>

namespace tenon::os {
namespace {

std::vector<StackFrame> frames_of(const cpptrace::stacktrace& trace) {
    std::vector<StackFrame> frames;
    for (const cpptrace::stacktrace_frame& frame : trace) {
        frames.push_back({.function = cpptrace::prune_symbol(frame.symbol),
                          .file = frame.line.has_value() ? frame.filename : "",
                          .line = static_cast<int>(frame.line.value_or(0))});
    }
    return frames;
}

}  // namespace

std::vector<StackFrame> resolve_stack(std::span<const std::uintptr_t> addresses) {
    std::vector<StackFrame> frames;
    for (const std::uintptr_t address : addresses) {
        frames.append_range(frames_of(cpptrace::raw_trace{.frames = {address}}.resolve()));
    }
    return frames;
}

std::vector<StackFrame> resolve_in_file(const std::filesystem::path& library, std::uintptr_t offset) {
    const cpptrace::object_frame frame{
        .raw_address = offset, .object_address = offset, .object_path = library};
    return frames_of(cpptrace::object_trace{.frames = {frame}}.resolve());
}

std::filesystem::path library_holding(std::uintptr_t address) {
    Dl_info found{};
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it is an address
    return ::dladdr(reinterpret_cast<const void*>(address), &found) != 0 && found.dli_fname != nullptr
               ? found.dli_fname
               : "";
}

}  // namespace tenon::os
