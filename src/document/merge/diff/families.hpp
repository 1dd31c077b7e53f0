// Unpack and Create Prefab change how entities are stored, but not what they resolve to. The stored entities
// that one of these commands rewrites are called a family. A family is compared and merged as a whole.
#pragma once

#include "document/merge/diff/version.hpp"

namespace tenon {

struct Family {
    Id top;                ///< The instance that was unpacked or created.
    std::set<Id> members;  ///< The entities stored before or after the command, including `top`.
};

/// Returns the families that were restructured. `changed` must be changed_entities() of the two versions.
[[nodiscard]] std::vector<Family> find_families(const Version& before, const Version& after,
                                                const std::set<Id>& changed);

/// Returns true if the top is still an instance of the same prefab, and a nested instance in it was unpacked.
[[nodiscard]] bool is_partly_unpacked(const Family& family, const Version& before, const Version& after);

}  // namespace tenon
