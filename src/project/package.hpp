// Plugin packages. Those that ship with the engine lie built under lib/tenon/packages/ beside it. Any other
// is a folder of sources, which is compiled into the library of each project that lists it.
#pragma once

#include "project/package_list.hpp"

namespace tenon {

/// Relative to the engine's folder, or to an exported game's.
inline constexpr std::string_view shipped_packages_folder = "lib/tenon/packages";
inline constexpr std::string_view package_manifest_name = "tenon-package.json";

struct Package {
    /// Reads the folder's tenon-package.json.
    [[nodiscard]] static Result<Package> read(const std::filesystem::path& folder);

    /// Ask before loading: a library may use an instruction as soon as it is loaded.
    [[nodiscard]] Result<> check_cpu() const;

    [[nodiscard]] std::filesystem::path folder() const { return manifest.parent_path(); }

    std::string id;
    std::string module;  ///< The name of its CMake target.
    std::filesystem::path manifest;
    std::filesystem::path library;  ///< Where a shipped package has it.

    // Folders or files, relative to the package.
    std::vector<std::string> runtime_sources;
    std::vector<std::string> editor_sources;

    std::vector<PackageRef> dependencies;
    std::vector<std::string> required_cpu_features;

    /// From the project's tenon.json. PackageGraph fills it in.
    TypeRenames rename;
};

/// Those that ship with the engine, and those in the folder that TENON_PACKAGE_PATH names. Sorted by id.
/// Where both have an id, the engine's is used.
[[nodiscard]] Result<std::vector<Package>> shipped_packages();

/// By its name: a source, a header, a CMake file or a package's manifest.
[[nodiscard]] bool is_build_input(const std::filesystem::path& file);

/// As a tenon.json lists shipped packages under `packages`.
[[nodiscard]] Value to_package_list(std::span<const Package> packages);

/// That list, of all that ship. Empty if they cannot be read.
[[nodiscard]] Value list_of_shipped_packages();

}  // namespace tenon
