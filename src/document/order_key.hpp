// The keys that order siblings. A new one can be made between any two, so an insertion changes no other
// entity, and it ends in random digits, so two people who insert at one place do not make the same.
#pragma once

#include "base/id.hpp"

#include <vector>

namespace tenon {

/// `count` rising keys that all sort after `lower` and before `upper`, if there is one. Empty if there is no
/// room, as between equal keys.
[[nodiscard]] std::vector<std::string> order_keys_between(std::string_view lower,
                                                          std::optional<std::string_view> upper,
                                                          std::size_t count, IdSource& random);

}  // namespace tenon
