// The packages that a project uses: those that it lists, and those that they list in turn.
#pragma once

#include "project/package.hpp"
#include "project/project.hpp"

namespace tenon {

struct SourcePackage : Package {
    /// The modules of the source packages that it lists.
    std::vector<std::string> used_modules;
};

struct PackageGraph {
    /// What is wrong is left out, and named in the problems.
    [[nodiscard]] static PackageGraph of(const Project& project);

    std::vector<Package> shipped;

    /// Each after those that it depends on.
    std::vector<SourcePackage> sources;

    /// The project's code can be built in spite of the first, and not of the second.
    std::vector<Diagnostic> shipped_problems;
    std::vector<Diagnostic> source_problems;

    /// Of all source packages that were named, the faulty ones too.
    std::vector<std::filesystem::path> folders;
};

}  // namespace tenon
