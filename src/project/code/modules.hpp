// Loads libraries of plugin code, and determines which package each type belongs to.
#pragma once

#include "base/log.hpp"
#include "project/code/build_settings.hpp"
#include "project/package_graph.hpp"
#include "world/types/registry.hpp"

namespace tenon {

/// The part of a library that was compiled from one package, or from the project's own sources.
struct ModulePart {
    std::string package;            ///< The package's id. Empty for the project's own sources.
    std::filesystem::path sources;  ///< The full path of a folder or file. Empty for the whole library.
    TypeRenames rename;
    bool has_all_types = true;  ///< False if the package's editor sources were left out.

    bool operator==(const ModulePart&) const = default;
};

struct LoadedModule {
    const Module* module = nullptr;

    /// A type belongs to the part with the innermost `sources` path that contains its source file.
    std::vector<ModulePart> parts;

    bool operator==(const LoadedModule&) const = default;
};

/// Loads a library in place, and checks that it was built for this engine.
[[nodiscard]] Result<const Module*> load_module(const std::filesystem::path& library);

/// Returns the parts of the library that contains the project's own code and its source packages.
[[nodiscard]] std::vector<ModulePart>
parts_of_project_library(const Project& project, const PackageGraph& packages, const BuildSettings& settings);

/// Registers the module's types under their names in the project. Logs rejected types, and warns about a
/// `rename` that matches no type.
void register_module(const Project& project, const LoadedModule& loaded, Registry& registry, Log& log);

// An exported game has no source packages, so its tenon.json lists each renamed type by its source file.
inline constexpr std::string_view renamed_types_key = "renamed_types";

/// Returns an absent value if no type is renamed.
[[nodiscard]] Value encode_renamed_types(const Registry& registry);
[[nodiscard]] std::vector<ModulePart> parts_of_exported_libraries(const Project& project);

}  // namespace tenon
