// A build folder of a project, under .tenon/: the commands that fill it, and the staleness that CMake and
// Ninja cannot see.
#pragma once

#include "base/os/names.hpp"
#include "base/os/process.hpp"
#include "project/code/build_settings.hpp"
#include "project/code/toolchain.hpp"
#include "project/package_graph.hpp"

namespace tenon {

/// Every file that is not hidden, below plugins/ and among the packages' sources, sorted. None for a
/// stand-in.
[[nodiscard]] std::vector<std::filesystem::path>
plugin_files(const Project& project, std::span<const SourcePackage> packages, const BuildSettings& settings);

class BuildFolder {
public:
    [[nodiscard]] static Result<BuildFolder> of(const Project& project, Toolchain toolchain,
                                                const BuildSettings& settings);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path library() const { return path_ / os::library_file_name("plugins"); }

    /// The folder of the CMakeLists.txt: the project's, or the engine's own for a project that has none.
    [[nodiscard]] std::filesystem::path source() const;

    /// False for a folder that was made for another place or another engine, or never finished.
    [[nodiscard]] bool is_configured() const;
    [[nodiscard]] Result<> mark_configured() const;
    [[nodiscard]] Result<> clear() const;

    /// Whether a file changed since record_stamps() and yet is older than that, as when a backup is moved
    /// back. Ninja would take it to be compiled already.
    [[nodiscard]] bool has_backdated(std::span<const std::filesystem::path> files) const;
    [[nodiscard]] Result<> record_stamps(std::span<const std::filesystem::path> files) const;

    /// Tells tenon_add_plugins() of them, through a file that CMake reads.
    [[nodiscard]] Result<> list_packages(std::span<const SourcePackage> packages) const;

    [[nodiscard]] os::ProcessSettings configure_command() const;
    [[nodiscard]] os::ProcessSettings compile_command() const;

private:
    BuildFolder(std::filesystem::path root, Toolchain toolchain, const BuildSettings& settings);

    [[nodiscard]] std::string identity() const;

    std::filesystem::path root_;  // The project, by a path that CMake can take.
    std::filesystem::path path_;
    Toolchain toolchain_;
    BuildSettings settings_;
};

}  // namespace tenon
