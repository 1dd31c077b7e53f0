// Carries a transaction's changes into files that are not open: prefabs, data assets, .meta files and
// the project's own.
//
// Such a file may have been edited since, in its own view or by a pull. So a change is laid on what the file
// holds now, value by value, and undoing an Apply takes back that value and nothing else.
#pragma once

#include "assets/asset_library.hpp"
#include "document/transaction.hpp"

namespace tenon {

enum class Direction : std::uint8_t { forward, back };

/// A change to a file that has no entities, whose whole content stands in it as one that has no key. For a
/// model or a texture, that is of its .meta.
[[nodiscard]] Transaction whole_file_change(std::string label, const std::filesystem::path& file,
                                            std::optional<Id> asset, const Value& before, const Value& after);

/// Writes all of the files or none.
[[nodiscard]] Result<> write_changes(std::span<const Transaction::DocumentChanges* const> files,
                                     Direction direction, AssetLibrary& assets);

}  // namespace tenon
