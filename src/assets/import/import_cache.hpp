// Caches imported models on disk, so that each is imported only once. An entry is valid while the files that
// the import read are unchanged. If an entry is lost or cannot be written, the model is just imported again.
#pragma once

#include "assets/import/imported_model.hpp"
#include "assets/import/model_sources.hpp"

namespace tenon {

/// If `folder` has a valid entry for `sources.file`, returns its model and fills in the rest of `sources`.
[[nodiscard]] std::optional<ImportedModel> read_cached_import(const std::filesystem::path& folder,
                                                              ModelSources& sources);

void cache_import(const std::filesystem::path& folder, const ModelSources& sources,
                  const ImportedModel& imported);

}  // namespace tenon
