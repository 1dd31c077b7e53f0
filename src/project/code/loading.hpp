// Brings a project's code into this process: first the packages that ship with Tenon, then the library of its
// own plugins and its other packages.
#pragma once

#include "project/code/modules.hpp"

#include <memory>

namespace tenon {

/// Builds what is stale and loads it, blocking meanwhile. What fails is logged and left out, so the result is
/// never null. A program that outlives a change to the sources uses a Reloader instead.
[[nodiscard]] std::shared_ptr<const Registry> load_project_code(const Project& project, Log& log,
                                                                const BuildSettings& settings = {});

/// As load_project_code(), but stops short of make_registry().
[[nodiscard]] std::vector<LoadedModule> load_project_modules(const Project& project, Log& log,
                                                             const BuildSettings& settings = {});

/// As load_project_code(), in an exported game, which has its library ready.
[[nodiscard]] std::shared_ptr<const Registry> load_exported_code(const Project& project, Log& log);

/// The shipped packages. One that fails is logged and left out.
[[nodiscard]] std::vector<LoadedModule> load_packages(const PackageGraph& packages, Log& log);

/// Loads a copy of the project's library, under a name of its own, so that it is new code to the system's
/// loader and later builds leave it alone. A library that does not load is removed, to be linked anew.
[[nodiscard]] Result<const Module*> load_revision(const Project& project,
                                                  const std::filesystem::path& library);

/// The built-in types and those of the modules and scripts. A type that is refused is logged and left out.
[[nodiscard]] std::shared_ptr<const Registry> make_registry(const Project& project,
                                                            std::span<const LoadedModule> modules, Log& log);

// The two halves of make_registry(). A script that has an error is used as it was in `previous`, or left out.
[[nodiscard]] std::shared_ptr<Registry> register_modules(const Project& project,
                                                         std::span<const LoadedModule> modules, Log& log);
[[nodiscard]] std::vector<Diagnostic> register_scripts(const Project& project, Registry& registry,
                                                       const Registry* previous = nullptr);

}  // namespace tenon
