// Assertions for the engine's own bugs. They are active in every build. Never assert on bad input: return a
// Result instead.
#pragma once

namespace tenon {

[[noreturn]] void assertion_failed(const char* condition, const char* file, int line);

}  // namespace tenon

#define TENON_ASSERT(condition)                                                                              \
    ((condition) ? void() : ::tenon::assertion_failed(#condition, __FILE__, __LINE__))
