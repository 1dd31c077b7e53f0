// A project's build folder under .tenon/. Provides the build commands, and detects stale builds that CMake
// and Ninja would miss.
#pragma once

#include "base/os/names.hpp"
#include "base/os/process.hpp"
#include "project/code/build_settings.hpp"
#include "project/code/toolchain.hpp"
#include "project/package_graph.hpp"

namespace tenon {

/// Returns all non-hidden files in plugins/ and in the packages' sources, sorted. A stand-in project has
/// none.
[[nodiscard]] std::vector<std::filesystem::path>
plugin_files(const Project& project, std::span<const SourcePackage> packages, const BuildSettings& settings);

class BuildFolder {
public:
    [[nodiscard]] static Result<BuildFolder> of(const Project& project, Toolchain toolchain,
                                                const BuildSettings& settings);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path library() const { return path_ / os::library_file_name("plugins"); }

    /// Returns the folder of the CMakeLists.txt: the project's, or the engine's default if the project has
    /// none.
    [[nodiscard]] std::filesystem::path source() const;

    /// Returns false if the folder was configured for another location or engine, or if configuring never
    /// finished.
    [[nodiscard]] bool is_configured() const;
    [[nodiscard]] Result<> mark_configured() const;
    [[nodiscard]] Result<> clear() const;

    /// Returns whether a file has changed since record_stamps() but has an older modification time, for
    /// example after a backup is restored. Ninja would wrongly consider it up to date.
    [[nodiscard]] bool has_backdated(std::span<const std::filesystem::path> files) const;
    [[nodiscard]] Result<> record_stamps(std::span<const std::filesystem::path> files) const;

    /// Passes the packages to tenon_add_plugins(), by writing a file that CMake reads.
    [[nodiscard]] Result<> list_packages(std::span<const SourcePackage> packages) const;

    [[nodiscard]] os::ProcessSettings configure_command() const;
    [[nodiscard]] os::ProcessSettings compile_command() const;

private:
    BuildFolder(std::filesystem::path root, Toolchain toolchain, const BuildSettings& settings);

    [[nodiscard]] std::string identity() const;

    std::filesystem::path root_;  // The project folder, as a path that CMake accepts.
    std::filesystem::path path_;
    Toolchain toolchain_;
    BuildSettings settings_;
};

}  // namespace tenon
