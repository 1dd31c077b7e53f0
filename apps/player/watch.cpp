#include "player/watch.hpp"

#include "project/code/code_hash.hpp"
#include "runtime/replay/recorded_events.hpp"

#include <tenon/text.hpp>

namespace tenon {

Watch::Watch(const Project& project, const BuildSettings& settings, Log& log)
    : project_(project), log_(&log), watcher_(os::FolderWatcher::start(project.root())),
      reloader_(project, log, settings) {
    log.succeeded(watcher_);
    watch_packages();
    reloader_.wait();
}

void Watch::poll(Game& game, ModelCache& models) {
    LiveWorld& world = game.world();
    if (const auto changes = watcher_ ? watcher_->take_changes() : std::vector<std::filesystem::path>{};
        !changes.empty()) {
        reloader_.files_changed(changes);
        world.assets().refresh_changed(changes);
        const bool evicts = models.refresh();
        std::ignore = game.apply(asset_change_event({}, evicts, world.assets().take_model_changes()));
    }
    if (reloader_.state() != Reloader::State::building) {
        return;
    }
    if (const std::shared_ptr<const Registry> registry = reloader_.poll()) {
        std::ignore = game.apply(reload_event(registry, hash_project_code(project_, *registry)));
        log_->info(concat("reloaded ", registry->summary().empty() ? "the code" : registry->summary()));
    }
    watch_packages();
}

void Watch::watch_packages() {
    for (const std::filesystem::path& folder : reloader_.package_folders()) {
        log_->succeeded(watcher_ ? watcher_->add(folder) : Result<>{});
    }
}

}  // namespace tenon
