#include "base/os/faults/throw_site.hpp"

#include <cxxabi.h>
#include <dlfcn.h>
#include <execinfo.h>

#include <array>
#include <span>
#include <utility>

namespace tenon::os {
namespace {

thread_local ThrowSiteRecorder* innermost_recorder = nullptr;

void record_throw_site() {
    if (innermost_recorder == nullptr) {
        return;
    }
    std::array<void*, 32> frames{};
    const auto count = static_cast<std::size_t>(::backtrace(frames.data(), static_cast<int>(frames.size())));
    innermost_recorder->stack.clear();
    for (const void* frame : std::span{frames}.first(count)) {
        // A return address may already belong to the next line.
        innermost_recorder->stack.push_back(reinterpret_cast<std::uintptr_t>(frame) - 1);
    }
}

}  // namespace

ThrowSiteRecorder::ThrowSiteRecorder() : outer_(std::exchange(innermost_recorder, this)) {}

ThrowSiteRecorder::~ThrowSiteRecorder() {
    innermost_recorder = outer_;
}

}  // namespace tenon::os

// Every `throw` calls this function of the C++ runtime. Programs link the engine before the runtime, so the
// dynamic linker finds this definition first.
// NOLINTNEXTLINE(readability-identifier-naming, readability-inconsistent-declaration-parameter-name): the
// ABI's
void __cxxabiv1::__cxa_throw(void* exception, std::type_info* type, void (*destroy)(void*)) {
    static const auto throw_in_runtime = reinterpret_cast<void (*)(void*, std::type_info*, void (*)(void*))>(
        ::dlsym(RTLD_NEXT, "__cxa_throw"));
    tenon::os::record_throw_site();
    throw_in_runtime(exception, type, destroy);
    std::unreachable();
}
