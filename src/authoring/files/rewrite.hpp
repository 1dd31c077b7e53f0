// Rewrites a project's text files in place, for the tools that process many files at once.
#pragma once

#include "assets/asset_library.hpp"
#include "base/log.hpp"
#include "document/json/json.hpp"

namespace tenon {

/// Returns Tenon's own files at or below a path, sorted. Skips exported games and CMake build folders.
[[nodiscard]] std::vector<std::filesystem::path> tenon_files_in(const std::filesystem::path& path);

/// Returns the file's canonical text, or nothing if the file is already canonical. Errors in its syntax or
/// ids are logged, and also return nothing.
[[nodiscard]] std::optional<std::string> reformat(const std::filesystem::path& file, Log& log);

}  // namespace tenon
