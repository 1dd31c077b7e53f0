// Keeps imported models on disk as the bytes that they are in memory, so that each is imported only once. An
// entry counts while the job and its files are as they were. Losing one, or failing to write it, costs only
// time.
#pragma once

#include "assets/import/model_import.hpp"

namespace tenon {

/// If there is one, its files are added to `sources`.
[[nodiscard]] std::optional<ImportedModel> read_cached_import(const ImportJob& job, SourceStamps& sources);

void cache_import(const ImportJob& job, const SourceStamps& sources, const ImportedModel& imported);

}  // namespace tenon
