// When files share an id, one was copied from another. The original must keep the id, because other branches
// and other people's scenes refer to it. This finds out which it is.
#pragma once

#include "assets/asset_index.hpp"
#include "document/json/value.hpp"

#include <set>

namespace tenon {

/// What the project's files say about one shared id.
struct IdEvidence {
    std::vector<Value> embedded_copies;       ///< The entities of each copy that a scene holds under that id.
    std::set<std::string> paths_referred_to;  ///< By references that have that id.
};

/// Goes by git's history, then by embedded copies, and then by which file the references name. Null if none
/// of those decides. The candidates all have one id.
[[nodiscard]] const AssetEntry* find_original(const AssetIndex& index,
                                              std::span<const AssetEntry* const> candidates,
                                              const IdEvidence& evidence);

}  // namespace tenon
