// Plugin packages. Those that ship with the engine lie built under lib/tenon/packages/ beside it. Any other
// is a folder of sources, which is compiled into the library of each project that lists it.
#pragma once

#include "project/project.hpp"

namespace tenon {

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
};

/// Sorted by id.
[[nodiscard]] Result<std::vector<Package>> shipped_packages();

/// By its name: a source, a header, a CMake file or a package's manifest.
[[nodiscard]] bool is_build_input(const std::filesystem::path& file);

/// As a tenon.json lists shipped packages under `packages`.
[[nodiscard]] Value to_package_list(std::span<const Package> packages);

/// That list, of all that ship. Empty if they cannot be read.
[[nodiscard]] Value list_of_shipped_packages();

}  // namespace tenon
