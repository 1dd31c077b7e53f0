// Parses the output of CMake, Ninja, the compiler and the linker.
#pragma once

#include <tenon/diagnostic.hpp>

#include <span>
#include <vector>

namespace tenon {

struct BuildProgress {
    int done = 0;
    int total = 0;  ///< The number of steps, or 0 if it is not known yet.

    bool operator==(const BuildProgress&) const = default;
};

/// The folders that paths in the output are relative to.
struct BuildPlaces {
    std::filesystem::path project;
    std::filesystem::path cmake_source;
    std::filesystem::path build;
    std::vector<std::filesystem::path> packages;  ///< Package folders, whose sources also count as user code.
};

/// Returns the progress from Ninja's most recent status line.
[[nodiscard]] BuildProgress read_progress(std::string_view output);

/// Returns the errors and warnings without duplicates, each followed by its first few notes as `info`. A
/// message from a header outside the project is moved to the project's line that caused it. `sources` are
/// searched to locate missing symbols.
[[nodiscard]] std::vector<Diagnostic> read_diagnostics(std::string_view output, const BuildPlaces& places,
                                                       std::span<const std::filesystem::path> sources);

}  // namespace tenon
