// Imports a model file of any supported format, by choosing the right reader.
#pragma once

#include "assets/import/imported_model.hpp"
#include "assets/import/model_sources.hpp"

namespace tenon {

struct ImportJob {
    std::filesystem::path file;
    ModelSettings settings;
    Relocations relocations;
    std::filesystem::path cache_folder;  ///< Empty to disable the cache.
};

/// Reads the model's .meta file, and adds any problems in it to `problems`.
[[nodiscard]] ImportJob plan_import(const std::filesystem::path& model, const AssetIndex& index,
                                    std::vector<Diagnostic>& problems);

/// Imports the file's whole scene, from the cache if possible. Adds each file that the result depends on to
/// `sources`, even after an error. Textures are not added.
[[nodiscard]] Result<ImportedModel> import_model(const ImportJob& job, SourceStamps& sources);

/// Returns the other files that a model needs, keyed by the model's names for them: buffers, material
/// libraries, and all textures. A texture is listed even if it is missing. For a corrupt model, returns the
/// files that were found before the error.
[[nodiscard]] Relocations outside_files(const ImportJob& job);

}  // namespace tenon
