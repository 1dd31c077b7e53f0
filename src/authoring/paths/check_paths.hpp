// What `tenon check` says about paths that stand in plain text.
#pragma once

#include "authoring/paths/text_paths.hpp"
#include "base/log.hpp"

namespace tenon {

/// Warns of each literal that names a missing asset or module, in the code at or below `scope`. Tool scripts
/// are left out, since they name the files that they create.
void check_paths_in_code(const Project& project, const AssetIndex& index, const std::filesystem::path& scope,
                         Log& log);

/// Likewise for string attributes.
void check_paths_in_attributes(const Document& document, const AssetIndex& index, Log& log);

/// An entry that names nothing is an error.
void check_always_included(const Project& project, const AssetIndex& index, Log& log);

}  // namespace tenon
