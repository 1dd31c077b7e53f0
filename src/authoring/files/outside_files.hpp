// Tracks the files that an asset refers to by relative paths, such as a model's textures and buffers, or a
// file asset's dependencies. The asset's own file is never rewritten. If the files are moved away from it,
// its .meta file records where each one is now.
#pragma once

#include "assets/asset_library.hpp"
#include "assets/import_settings.hpp"

namespace tenon {

/// Returns the files, keyed by the names that the asset uses for them. The result is empty if the asset has
/// none or cannot be read.
[[nodiscard]] Relocations outside_files_of(const AssetIndex& index, const std::filesystem::path& asset);

/// Records the files' locations in the model's .meta file, unless they are already correct. Returns true if
/// it wrote the file.
[[nodiscard]] Result<bool> record_outside_files(AssetLibrary& assets, const std::filesystem::path& model,
                                                const Relocations& files);

}  // namespace tenon
