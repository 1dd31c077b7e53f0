// One build of a project's plugins, using CMake and Ninja under .tenon/. It runs in child processes and
// advances when polled, so it needs no thread.
#pragma once

#include "base/os/file_lock.hpp"
#include "base/os/process.hpp"
#include "project/code/build_folder.hpp"
#include "project/code/build_output.hpp"

namespace tenon {

/// Destroying a Build cancels it. While it exists, no other build of the project starts in any process, so
/// its library can be read safely.
class Build {
public:
    Build(Project project, const BuildSettings& settings)
        : project_(std::move(project)), settings_(settings), packages_(PackageGraph::of(project_)) {}

    [[nodiscard]] const PackageGraph& packages() const { return packages_; }

    /// Advances the build, waiting for up to about `wait_ms`. Returns true once the build has finished.
    bool poll(int wait_ms = 0);

    /// Blocks until the build has finished.
    void wait();

    [[nodiscard]] BuildProgress progress() const { return progress_; }

    // The following functions give the results of a finished build.

    [[nodiscard]] bool succeeded() const { return stage_ == Stage::succeeded; }

    /// Includes an error if the build failed.
    [[nodiscard]] const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }

    /// Returns an empty path if the build failed or the project has no sources.
    [[nodiscard]] std::filesystem::path library() const;

private:
    enum class Stage : std::uint8_t { starting, locking, configuring, compiling, probing, succeeded, failed };

    [[nodiscard]] bool over() const { return stage_ == Stage::succeeded || stage_ == Stage::failed; }

    Result<> advance(int wait_ms);
    Result<> start();
    Result<> configure();
    Result<> compile();
    Result<> run(Stage stage, const os::ProcessSettings& command);
    Result<> conclude_step();

    Project project_;
    BuildSettings settings_;
    PackageGraph packages_;
    std::vector<std::filesystem::path> files_;
    Stage stage_ = Stage::starting;
    std::optional<BuildFolder> folder_;
    std::optional<os::FileLock> lock_;
    // Declared after the lock, so that the process ends before the lock is released.
    std::optional<os::Process> process_;
    BuildProgress progress_;
    std::string transcript_;
    std::vector<Diagnostic> diagnostics_;
};

}  // namespace tenon
