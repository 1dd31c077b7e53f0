// Unpack and Create Prefab change how entities are stored, and not what they are. The stored entities that
// one of them rewrites are a family, which is compared and merged as a whole.
#pragma once

#include "document/merge/version.hpp"

namespace tenon {

struct Family {
    Id top;                ///< The instance that was unpacked or made.
    std::set<Id> members;  ///< Stored before, after or both; `top` too.
};

/// `changed` is changed_entities() of the two.
[[nodiscard]] std::vector<Family> find_families(const Version& before, const Version& after,
                                                const std::set<Id>& changed);

/// Whether the top is still an instance of the same prefab, and a nested instance in it was unpacked.
[[nodiscard]] bool is_partly_unpacked(const Family& family, const Version& before, const Version& after);

}  // namespace tenon
