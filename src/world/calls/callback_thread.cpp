#include "world/calls/callback_thread.hpp"

#include <tenon/text.hpp>

#include <stdexcept>
#include <utility>

namespace tenon {
namespace {

bool& is_in_parallel_body() {
    thread_local bool is_inside = false;
    return is_inside;
}

}  // namespace

bool exchange_parallel_body(bool is_inside) {
    return std::exchange(is_in_parallel_body(), is_inside);
}

void refuse_in_parallel_body(std::string_view function) {
    if (is_in_parallel_body()) {
        throw std::logic_error{
            concat(function, " cannot be called inside parallel_for, whose body must not use the world; ",
                   "collect results in an array, and apply them after the loop")};
    }
}

}  // namespace tenon
