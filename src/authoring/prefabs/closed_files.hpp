// Carries a transaction's changes into prefab files that are not open.
//
// Such a file may have been edited since, in its own view or by a pull. So a change is laid on what the file
// holds now, value by value, and undoing an Apply takes back that value and nothing else.
#pragma once

#include "assets/asset_library.hpp"
#include "document/transaction.hpp"

namespace tenon {

enum class Direction : std::uint8_t { forward, back };

/// Writes all of the files or none.
[[nodiscard]] Result<> write_changes(std::span<const Transaction::DocumentChanges* const> files,
                                     Direction direction, AssetLibrary& assets);

}  // namespace tenon
