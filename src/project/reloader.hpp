// Keeps a project's code current in a program that goes on running: builds in the background when told of a
// change, and yields a new registry when there is new code. After any failure the old code stays.
//
//     reloader.files_changed(watcher.take_changes());
//     if (const auto registry = reloader.poll()) {
//         world.set_registry(registry);
//     }
#pragma once

#include "base/file.hpp"
#include "project/build.hpp"
#include "project/loading.hpp"

namespace tenon {

class Reloader {
public:
    enum class State : std::uint8_t { idle, building, failed };

    /// Loads the packages at once. The project's own code follows from the first build, which is now due.
    Reloader(Project project, Log& log);

    /// The newest code that loaded. Never null.
    [[nodiscard]] const std::shared_ptr<const Registry>& registry() const { return registry_; }

    /// Makes a build due. One that is under way is out of date, and its result will be dropped.
    void sources_changed() { due_ = true; }

    /// As sources_changed(), if any of these full paths bears on the code. Follows tenon.json's packages too.
    void files_changed(std::span<const std::filesystem::path> paths);

    /// Advances the build without blocking, and logs what it reports. Returns the registry if that has just
    /// changed, and otherwise null. It need be called only while the state is `building`.
    std::shared_ptr<const Registry> poll();

    /// As poll(), but blocks until nothing is left to build.
    std::shared_ptr<const Registry> wait();

    [[nodiscard]] State state() const;
    [[nodiscard]] BuildProgress progress() const { return build_ ? build_->progress() : BuildProgress{}; }

private:
    std::shared_ptr<const Registry> advance(int wait_ms);
    bool adopt(const std::filesystem::path& library);
    bool follow_project_file();

    Project project_;
    Log* log_;
    std::vector<const Module*> packages_;
    std::shared_ptr<const Registry> registry_;

    // What the registry was made from.
    std::vector<const Module*> loaded_packages_;
    std::optional<FileStamp> loaded_library_;

    std::optional<Build> build_;
    bool due_ = true;
    bool project_file_changed_ = false;
    bool failed_ = false;
};

}  // namespace tenon
