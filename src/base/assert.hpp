// Checks for the engine's own bugs, active in every build. Bad input is never asserted on: it gives a Result.
#pragma once

namespace tenon {

[[noreturn]] void assertion_failed(const char* condition, const char* file, int line);

}  // namespace tenon

#define TENON_ASSERT(condition)                                                                              \
    ((condition) ? void() : ::tenon::assertion_failed(#condition, __FILE__, __LINE__))
