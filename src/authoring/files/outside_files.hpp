// Keeps an asset together with the files that it names by relative paths, such as a model's textures and
// buffers, or the dependencies of a file asset. The asset's own file is never rewritten. If they have been
// moved apart, its .meta says where each is now.
#pragma once

#include "assets/asset_library.hpp"
#include "assets/import_settings.hpp"

namespace tenon {

/// By the asset's names for them. Empty for an asset that cannot be read, or that has none.
[[nodiscard]] Relocations outside_files_of(const AssetIndex& index, const std::filesystem::path& asset);

/// Writes the model's .meta, if that does not already lead it to those files. True if it did.
[[nodiscard]] Result<bool> record_outside_files(AssetLibrary& assets, const std::filesystem::path& model,
                                                const Relocations& files);

}  // namespace tenon
