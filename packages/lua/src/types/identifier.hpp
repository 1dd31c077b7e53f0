// The rule for the names of types and attributes, which are also the names that an annotation need not quote.
#pragma once

#include <string_view>

namespace tenon::lua {

/// Returns whether `name` has only ASCII letters, digits and underscores, and does not start with a digit.
[[nodiscard]] constexpr bool is_identifier(std::string_view name) {
    constexpr std::string_view allowed = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_0123456789";
    return !name.empty() && (name.front() < '0' || name.front() > '9') &&
           name.find_first_not_of(allowed) == std::string_view::npos;
}

}  // namespace tenon::lua
