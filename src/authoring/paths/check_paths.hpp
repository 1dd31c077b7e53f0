// The checks that `tenon check` runs on asset paths in plain strings.
#pragma once

#include "authoring/paths/text_paths.hpp"
#include "base/log.hpp"

namespace tenon {

/// Warns about each string literal that names a missing asset or module, in the code at or below `scope`.
/// Skips tool scripts, because they name files that they create.
void check_paths_in_code(const Project& project, const AssetIndex& index, const std::filesystem::path& scope,
                         Log& log);

/// Warns about each string attribute that names a missing asset.
void check_paths_in_attributes(const Document& document, const AssetIndex& index, Log& log);

/// Reports an error for each Always Include entry that matches nothing.
void check_always_included(const Project& project, const AssetIndex& index, Log& log);

}  // namespace tenon
