// The packages that a project uses, including their direct and indirect dependencies.
#pragma once

#include "project/package.hpp"
#include "project/project.hpp"

namespace tenon {

struct SourcePackage : Package {
    /// The module names of the source packages that this package depends on.
    std::vector<std::string> used_modules;
};

struct PackageGraph {
    /// Invalid packages are left out, and reported in the problem lists.
    [[nodiscard]] static PackageGraph of(const Project& project);

    std::vector<Package> shipped;

    /// Sorted so that each package comes after its dependencies.
    std::vector<SourcePackage> sources;

    /// The project's code can be built despite shipped_problems, but not if there are source_problems.
    std::vector<Diagnostic> shipped_problems;
    std::vector<Diagnostic> source_problems;

    /// The folders of all listed source packages, including invalid ones.
    std::vector<std::filesystem::path> folders;
};

}  // namespace tenon
