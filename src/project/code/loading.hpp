// Loads a project's code into this process: first the packages that ship with Tenon, then the library that
// contains the project's plugins and its other packages.
#pragma once

#include "project/code/modules.hpp"

#include <memory>

namespace tenon {

/// Builds the code if it is out of date, then loads it. Blocks until done. Anything that fails is logged and
/// skipped, so the result is never null. A program that keeps running while the sources change should use a
/// Reloader instead. Both update the definitions that code editors read.
[[nodiscard]] std::shared_ptr<const Registry> load_project_code(const Project& project, Log& log,
                                                                const BuildSettings& settings = {});

/// Like load_project_code(), but does not call make_registry().
[[nodiscard]] std::vector<LoadedModule> load_project_modules(const Project& project, Log& log,
                                                             const BuildSettings& settings = {});

/// Like load_project_code(), for an exported game, whose library is already built.
[[nodiscard]] std::shared_ptr<const Registry> load_exported_code(const Project& project, Log& log);

/// Loads the shipped packages. A package that fails is logged and skipped.
[[nodiscard]] std::vector<LoadedModule> load_packages(const PackageGraph& packages, Log& log);

/// Loads a uniquely named copy of the project's library, so that the system's loader treats it as new code
/// and later builds do not overwrite it. A library that fails to load is deleted, so that it is linked again.
[[nodiscard]] Result<const Module*> load_revision(const Project& project,
                                                  const std::filesystem::path& library);

/// Creates a registry with the built-in types and the types of the modules and scripts. A rejected type is
/// logged and skipped.
[[nodiscard]] std::shared_ptr<const Registry> make_registry(const Project& project,
                                                            std::span<const LoadedModule> modules, Log& log);

// The two steps of make_registry(). If a script has an error, its version in `previous` is used, or it is
// skipped if there is none.
[[nodiscard]] std::shared_ptr<Registry> register_modules(const Project& project,
                                                         std::span<const LoadedModule> modules, Log& log);
[[nodiscard]] std::vector<Diagnostic> register_scripts(const Project& project, Registry& registry,
                                                       const Registry* previous = nullptr);

}  // namespace tenon
