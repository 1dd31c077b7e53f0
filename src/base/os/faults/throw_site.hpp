// Finds where an exception was thrown. By the time that an exception is caught, its stack is gone.
#pragma once

#include <cstdint>
#include <vector>

namespace tenon::os {

/// While this object exists, each `throw` on this thread records its call stack in it. That makes a throw
/// about twice as slow, and costs nothing otherwise.
class ThrowSiteRecorder {
public:
    ThrowSiteRecorder();
    ThrowSiteRecorder(const ThrowSiteRecorder&) = delete;
    ThrowSiteRecorder& operator=(const ThrowSiteRecorder&) = delete;
    ~ThrowSiteRecorder();

    std::vector<std::uintptr_t> stack;  ///< Of the latest throw, innermost first.

private:
    ThrowSiteRecorder* outer_;
};

}  // namespace tenon::os
