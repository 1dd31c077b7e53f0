// The components of prebuilt packages that the project does not use yet. Add Component lists them too, and
// offers to add the package.
#pragma once

#include "authoring/workspace.hpp"
#include "project/package.hpp"

namespace tenon {

struct PackageOffer {
    /// The entry to add to tenon.json. It renames the types whose names are already used in the project.
    PackageRef entry;

    std::shared_ptr<const Registry> registry;   ///< Holds only this package, with the renames applied.
    std::vector<const TypeSchema*> components;  ///< These point into `registry`.
};

/// Skips packages that have no components or cannot be loaded on this machine.
[[nodiscard]] std::vector<PackageOffer> offered_packages(Workspace& workspace);

/// Returns the entry that adds a shipped package to tenon.json, like PackageOffer::entry. It renames nothing
/// if the package cannot be loaded on this machine.
[[nodiscard]] PackageRef new_package_entry(Workspace& workspace, const Package& package);

/// Adds the package to tenon.json as one undo step, and loads it without waiting for a build.
[[nodiscard]] Result<> add_package(Workspace& workspace, const PackageRef& entry);

}  // namespace tenon
