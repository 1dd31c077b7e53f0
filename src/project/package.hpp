// Plugin packages. The packages that ship with the engine are prebuilt, in lib/tenon/packages/ in the
// engine's folder. Any other package is a folder of sources, which is compiled into the library of each
// project that lists it.
#pragma once

#include "project/package_list.hpp"

namespace tenon {

/// Relative to the folder of the engine or of an exported game.
inline constexpr std::string_view shipped_packages_folder = "lib/tenon/packages";
inline constexpr std::string_view package_manifest_name = "tenon-package.json";

struct Package {
    /// Reads the folder's tenon-package.json.
    [[nodiscard]] static Result<Package> read(const std::filesystem::path& folder);

    /// Checks that the CPU has the required features. Call this before loading, because a library may use an
    /// instruction as soon as it is loaded.
    [[nodiscard]] Result<> check_cpu() const;

    [[nodiscard]] std::filesystem::path folder() const { return manifest.parent_path(); }

    std::string id;
    std::string module;  ///< The name of its CMake target.
    std::filesystem::path manifest;
    std::filesystem::path library;  ///< The path of the prebuilt library, for a shipped package.

    // Folders or files, relative to the package.
    std::vector<std::string> runtime_sources;
    std::vector<std::string> editor_sources;

    std::vector<PackageRef> dependencies;
    std::vector<std::string> required_cpu_features;

    /// The renames from the project's tenon.json. PackageGraph fills this in.
    TypeRenames rename;
};

/// Returns the packages that ship with the engine and the packages in the folder TENON_PACKAGE_PATH, sorted
/// by id. If both have the same id, the engine's package is used.
[[nodiscard]] Result<std::vector<Package>> shipped_packages();

/// Returns why the engine was built without that package and how to get it, or an empty string.
[[nodiscard]] std::string why_package_is_missing(std::string_view id);

/// Returns whether the file name is that of a source file, a header, a CMake file or a package manifest.
[[nodiscard]] bool is_build_input(const std::filesystem::path& file);

/// Encodes shipped packages in the format of the `packages` key of tenon.json.
[[nodiscard]] Value to_package_list(std::span<const Package> packages);

/// Returns to_package_list() of all shipped packages. The list is empty if they cannot be read.
[[nodiscard]] Value list_of_shipped_packages();

}  // namespace tenon
