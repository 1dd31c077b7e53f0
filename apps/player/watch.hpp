// Implements `tenon run --watch`, which hot reloads changed code and assets between two frames.
#pragma once

#include "assets/models/model_cache.hpp"
#include "base/os/folder_watcher.hpp"
#include "project/code/reloader.hpp"
#include "runtime/game.hpp"

namespace tenon {

class Watch {
public:
    /// Blocks until the first build has finished.
    Watch(const Project& project, const BuildSettings& settings, Log& log);

    [[nodiscard]] const std::shared_ptr<const Registry>& registry() const { return reloader_.registry(); }

    /// Reloads what has changed. It never blocks.
    void poll(Game& game, ModelCache& models);

private:
    void watch_packages();

    Project project_;
    Log* log_;
    Result<os::FolderWatcher> watcher_;
    Reloader reloader_;
};

}  // namespace tenon
