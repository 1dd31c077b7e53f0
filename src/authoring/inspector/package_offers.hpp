// The components of prebuilt packages that the project does not list. Add Component shows them too, and
// offers to add the package.
#pragma once

#include "authoring/workspace.hpp"

namespace tenon {

struct PackageOffer {
    /// What adding the package puts in tenon.json. It renames the types whose names are taken in the project.
    PackageRef entry;

    std::shared_ptr<const Registry> registry;   ///< Of this package alone, with those names.
    std::vector<const TypeSchema*> components;  ///< In `registry`.
};

/// Leaves out packages that have no component, and those that cannot be loaded on this machine.
[[nodiscard]] std::vector<PackageOffer> offered_packages(Workspace& workspace);

/// Lists the package in tenon.json, as one undo step, and loads it without waiting for a build.
[[nodiscard]] Result<> add_package(Workspace& workspace, const PackageRef& entry);

}  // namespace tenon
