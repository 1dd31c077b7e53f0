// Keeps imported models on disk, so that each is imported only once. An entry is valid while the files that
// the import read are unchanged. Losing one, or failing to write it, costs only time.
#pragma once

#include "assets/import/imported_model.hpp"
#include "assets/import/model_sources.hpp"

namespace tenon {

/// If `folder` has a valid entry for `sources.file`, this also fills in the rest of `sources`.
[[nodiscard]] std::optional<ImportedModel> read_cached_import(const std::filesystem::path& folder,
                                                              ModelSources& sources);

void cache_import(const std::filesystem::path& folder, const ModelSources& sources,
                  const ImportedModel& imported);

}  // namespace tenon
