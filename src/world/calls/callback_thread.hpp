// A world belongs to the thread that runs its callbacks. The body of a parallel_for must not change it.
#pragma once

#include <string_view>

namespace tenon {

/// Sets whether this thread is inside the body of a parallel_for. Returns the previous value.
bool exchange_parallel_body(bool is_inside);

/// Throws std::logic_error if this thread is inside the body of a parallel_for.
void refuse_in_parallel_body(std::string_view function);

}  // namespace tenon
