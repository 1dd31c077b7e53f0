// Reads what CMake, Ninja, the compiler and the linker print.
#pragma once

#include <tenon/diagnostic.hpp>

#include <span>
#include <vector>

namespace tenon {

struct BuildProgress {
    int done = 0;
    int total = 0;  ///< Steps; 0 until it is known that there are any.

    bool operator==(const BuildProgress&) const = default;
};

/// Where the paths in the output start from.
struct BuildPlaces {
    std::filesystem::path project;
    std::filesystem::path cmake_source;
    std::filesystem::path build;
    std::vector<std::filesystem::path> packages;  ///< Whose sources are the user's too.
};

/// From Ninja's latest line that says it.
[[nodiscard]] BuildProgress read_progress(std::string_view output);

/// Errors and warnings, once each, with their first few notes as `info`. One that arises in a header outside
/// the project is placed at the project's line that led there. `sources` are searched for missing symbols.
[[nodiscard]] std::vector<Diagnostic> read_diagnostics(std::string_view output, const BuildPlaces& places,
                                                       std::span<const std::filesystem::path> sources);

}  // namespace tenon
