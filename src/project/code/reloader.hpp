// Keeps a project's code current in a program that goes on running: builds in the background when told of a
// change, and yields a new registry when there is new code. After any failure the old code stays.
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

    /// Loads the shipped packages at once. The other code follows from the first build, which is now due.
    Reloader(Project project, Log& log, const BuildSettings& settings = {.for_editor = true});

    /// The newest code that loaded. Never null.
    [[nodiscard]] const std::shared_ptr<const Registry>& registry() const { return registry_; }

    /// Makes a build due. One that is under way is out of date, and its result will be dropped.
    void sources_changed() { due_ = true; }

    /// As sources_changed(), if any of these full paths bears on the code.
    void files_changed(std::span<const std::filesystem::path> paths);

    /// Those of the packages, which need watching besides the project's. A build may find more.
    [[nodiscard]] const std::vector<std::filesystem::path>& package_folders() const {
        return package_folders_;
    }

    [[nodiscard]] const BuildSettings& settings() const { return settings_; }
    void set_settings(const BuildSettings& settings);

    /// While it is off, nothing is built, and the registry has the shipped packages alone.
    [[nodiscard]] bool enabled() const { return enabled_; }
    void set_enabled(bool enabled);

    /// Advances the build without blocking, and logs what it reports. Returns the registry if that has just
    /// changed, and otherwise null. It need be called only while the state is `building`.
    std::shared_ptr<const Registry> poll();

    /// As poll(), but blocks until nothing is left to build.
    std::shared_ptr<const Registry> wait();

    /// Loads the shipped packages that `project` lists at once, beside the rest of the code as it is. Returns
    /// the new registry, or null after logging an error.
    std::shared_ptr<const Registry> load_shipped_packages(const Project& project);

    [[nodiscard]] State state() const;
    [[nodiscard]] BuildProgress progress() const { return build_ ? build_->progress() : BuildProgress{}; }

private:
    std::shared_ptr<const Registry> advance(int wait_ms);
    void start_build();
    void adopt_with_scripts(std::shared_ptr<Registry> registry);
    [[nodiscard]] bool bears_on_scripts(const std::filesystem::path& path) const;
    bool adopt(const PackageGraph& packages, const std::filesystem::path& library);

    Project project_;
    Log* log_;
    BuildSettings settings_;
    std::vector<std::filesystem::path> package_folders_;
    std::shared_ptr<const Registry> registry_;

    // What the registry was made from.
    std::vector<LoadedModule> loaded_packages_;
    std::vector<LoadedModule> modules_;  // Those, and the project's.
    std::vector<Diagnostic> script_problems_;
    bool scripts_due_ = false;
    std::vector<Diagnostic> known_problems_;
    std::optional<FileStamp> loaded_library_;

    std::optional<Build> build_;
    bool enabled_ = true;
    bool due_ = true;
    bool project_file_changed_ = false;
    bool failed_ = false;
};

}  // namespace tenon
