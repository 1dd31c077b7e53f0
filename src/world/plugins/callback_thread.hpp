// A world belongs to the thread of its callbacks. The body of a parallel_for may not change it.
#pragma once

#include <string_view>

namespace tenon {

/// Marks this thread as being in the body of a parallel_for. Returns the mark that it had.
bool exchange_parallel_body(bool is_inside);

/// Throws std::logic_error if this thread has that mark.
void refuse_in_parallel_body(std::string_view function);

}  // namespace tenon
