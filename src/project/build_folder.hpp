// A project's .tenon/build: the commands that fill it, and the staleness that CMake and Ninja cannot see.
#pragma once

#include "base/os/process.hpp"
#include "project/project.hpp"
#include "project/toolchain.hpp"

namespace tenon {

/// Every file below plugins/ that is not hidden, sorted. None for a stand-in.
[[nodiscard]] std::vector<std::filesystem::path> plugin_files(const Project& project);

class BuildFolder {
public:
    [[nodiscard]] static Result<BuildFolder> of(const Project& project, Toolchain toolchain);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path library() const { return path_ / "libplugins.so"; }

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

    [[nodiscard]] os::ProcessSettings configure_command() const;
    [[nodiscard]] os::ProcessSettings compile_command() const;

private:
    BuildFolder(std::filesystem::path root, Toolchain toolchain);

    [[nodiscard]] std::string identity() const;

    std::filesystem::path root_;  // The project, by a path that CMake can take.
    std::filesystem::path path_;
    Toolchain toolchain_;
};

}  // namespace tenon
