// Finds the original among files that share an id because they were copied. The original must keep the id,
// because other branches and other people's scenes refer to it.
#pragma once

#include "assets/asset_index.hpp"
#include "document/json/value.hpp"

#include <set>

namespace tenon {

/// The information in the project's files about one shared id.
struct IdEvidence {
    std::vector<Value> embedded_copies;       ///< The entities of each embedded copy with this id.
    std::set<std::string> paths_referred_to;  ///< The paths named by references with this id.
};

/// Decides by git history first, then by embedded copies, then by which file the references name. Returns
/// null if none of these decides. All candidates must have the same id.
[[nodiscard]] const AssetEntry* find_original(const AssetIndex& index,
                                              std::span<const AssetEntry* const> candidates,
                                              const IdEvidence& evidence);

}  // namespace tenon
