// Keeps a model together with the textures and buffers that it names by relative paths inside its own file.
// That file is the artist's, and is never rewritten: where they have parted, its .meta says where each is
// now.
#pragma once

#include "assets/asset_library.hpp"
#include "assets/import_settings.hpp"

namespace tenon {

/// By the model's names for them. Empty for a model that cannot be read.
[[nodiscard]] Relocations outside_files_of(const AssetIndex& index, const std::filesystem::path& model);

/// Writes the model's .meta, if that does not already lead it to those files. True if it did.
[[nodiscard]] Result<bool> record_outside_files(AssetLibrary& assets, const std::filesystem::path& model,
                                                const Relocations& files);

}  // namespace tenon
