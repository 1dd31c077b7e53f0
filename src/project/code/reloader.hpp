// Hot reloads a project's code. Builds in the background when notified of a change, and returns a new
// registry when new code has loaded. After any failure, the old code stays in use.
//
//     reloader.files_changed(watcher.take_changes());
//     if (const auto registry = reloader.poll()) {
//         world.set_registry(registry);
//     }
#pragma once

#include "base/file.hpp"
#include "project/code/build.hpp"
#include "project/code/loading.hpp"

namespace tenon {

class Reloader {
public:
    enum class State : std::uint8_t { idle, building, failed };

    /// Loads the shipped packages immediately, and schedules the first build for the remaining code.
    Reloader(Project project, Log& log, const BuildSettings& settings = {.for_editor = true});

    /// Returns the registry of the newest code that loaded successfully. Never null.
    [[nodiscard]] const std::shared_ptr<const Registry>& registry() const { return registry_; }

    /// Schedules a build. A build that is already running is out of date, and its result will be discarded.
    void sources_changed() { due_ = true; }

    /// Like sources_changed(), but only if one of these full paths affects the code.
    void files_changed(std::span<const std::filesystem::path> paths);

    /// Returns the package folders, which must be watched in addition to the project's. A build may find
    /// more.
    [[nodiscard]] const std::vector<std::filesystem::path>& package_folders() const {
        return package_folders_;
    }

    [[nodiscard]] const BuildSettings& settings() const { return settings_; }
    void set_settings(const BuildSettings& settings);

    /// While disabled, nothing is built, and the registry only has the shipped packages.
    [[nodiscard]] bool enabled() const { return enabled_; }
    void set_enabled(bool enabled);

    /// Advances the build without blocking, and logs its diagnostics. Returns the registry if it has just
    /// changed, otherwise null. Only needs to be called while the state is `building`.
    std::shared_ptr<const Registry> poll();

    /// Like poll(), but blocks until there is nothing left to build.
    std::shared_ptr<const Registry> wait();

    /// Immediately loads the shipped packages that `project` lists, and keeps the other code unchanged.
    /// Returns the new registry, or null after logging an error.
    std::shared_ptr<const Registry> load_shipped_packages(const Project& project);

    [[nodiscard]] State state() const;
    [[nodiscard]] BuildProgress progress() const { return build_ ? build_->progress() : BuildProgress{}; }

private:
    std::shared_ptr<const Registry> advance(int wait_ms);
    void start_build();
    void adopt_with_scripts(std::shared_ptr<Registry> registry);
    [[nodiscard]] bool affects_scripts(const std::filesystem::path& path) const;
    bool adopt(const PackageGraph& packages, const std::filesystem::path& library);

    Project project_;
    Log* log_;
    BuildSettings settings_;
    std::vector<std::filesystem::path> package_folders_;
    std::shared_ptr<const Registry> registry_;

    // The inputs that the registry was built from.
    std::vector<LoadedModule> loaded_packages_;
    std::vector<LoadedModule> modules_;  // loaded_packages_, followed by the project's module.
    std::vector<Diagnostic> script_problems_;
    bool scripts_due_ = false;
    bool scripts_await_build_ = false;
    std::vector<Diagnostic> known_problems_;
    std::optional<FileStamp> loaded_library_;

    std::optional<Build> build_;
    bool enabled_ = true;
    bool due_ = true;
    bool project_file_changed_ = false;
    bool failed_ = false;
};

}  // namespace tenon
