// Writes a transaction's changes to files that are not open: prefabs, data assets, .meta files and
// tenon.json.
//
// Such a file may have been edited in the meantime, in its own view or by a git pull. So each change is
// rebased onto the file's current content, value by value. Undoing an Apply reverts only the applied value.
#pragma once

#include "assets/asset_library.hpp"
#include "document/transaction.hpp"

namespace tenon {

enum class Direction : std::uint8_t { forward, back };

/// Returns a change to a file that has no entities. The file's whole content is represented as one entity
/// with no key. For a model or a texture, this is the content of its .meta file.
[[nodiscard]] Transaction whole_file_change(std::string label, const std::filesystem::path& file,
                                            std::optional<Id> asset, const Value& before, const Value& after);

/// Writes either all of the files or none.
[[nodiscard]] Result<> write_changes(std::span<const Transaction::DocumentChanges* const> files,
                                     Direction direction, AssetLibrary& assets);

}  // namespace tenon
