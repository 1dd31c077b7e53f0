// Imports a model file of any format, with the reader that it needs.
#pragma once

#include "assets/import/imported_model.hpp"
#include "assets/import/model_sources.hpp"

namespace tenon {

struct ImportJob {
    std::filesystem::path file;
    ModelSettings settings;
    Relocations relocations;
    std::filesystem::path cache_folder;  ///< Empty for no cache.
};

/// Reads the model's .meta, and adds what is wrong there to `problems`.
[[nodiscard]] ImportJob plan_import(const std::filesystem::path& model, const AssetIndex& index,
                                    std::vector<Diagnostic>& problems);

/// The whole of the file's scene, from the cache if that has it. Each file that the result depends on is
/// added to `sources`, also after an error; textures are not.
[[nodiscard]] Result<ImportedModel> import_model(const ImportJob& job, SourceStamps& sources);

/// The other files that a model needs, by its names for them: buffers, material libraries, and textures of
/// every use. A texture is listed even if it is missing. Of a damaged model, it lists those that were found.
[[nodiscard]] Relocations outside_files(const ImportJob& job);

}  // namespace tenon
