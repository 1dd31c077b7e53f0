// Memory for big arenas. The system hands it out 2 MiB at a time, which for a large scene saves thousands of
// page faults.
#pragma once

#include <memory_resource>

namespace tenon::os {

/// Small requests go to the usual heap.
[[nodiscard]] std::pmr::memory_resource* large_pages();

}  // namespace tenon::os
