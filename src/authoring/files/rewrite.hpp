// Rewriting a project's text files in place, for the tools that work on many at once.
#pragma once

#include "assets/asset_library.hpp"
#include "base/log.hpp"
#include "document/json/json.hpp"

namespace tenon {

/// Tenon's own files at or below a path, sorted. Exported games and CMake builds below it are left out.
[[nodiscard]] std::vector<std::filesystem::path> tenon_files_in(const std::filesystem::path& path);

/// The canonical text of a file, or nothing if it has that already. A file with errors in its syntax or its
/// ids is reported and gives nothing either.
[[nodiscard]] std::optional<std::string> reformat(const std::filesystem::path& file, Log& log);

/// `value` with each asset reference for which `replace` has an answer replaced. Other keys in it stay.
[[nodiscard]] Value map_assets(const Value& value,
                               const std::function<std::optional<AssetRef>(const AssetRef&)>& replace);

}  // namespace tenon
