// The sort keys of sibling entities. A new key can be generated between any two, so an insertion changes no
// other entity. Keys end in random digits, so two people who insert at the same position get different keys.
#pragma once

#include "base/id.hpp"

#include <vector>

namespace tenon {

/// Returns `count` ascending keys that sort after `lower`, and before `upper` if it is given. Returns an
/// empty list if there is no room, for example between equal keys.
[[nodiscard]] std::vector<std::string> order_keys_between(std::string_view lower,
                                                          std::optional<std::string_view> upper,
                                                          std::size_t count, IdSource& random);

}  // namespace tenon
