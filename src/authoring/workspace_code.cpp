// How a workspace builds the project's code, and swaps it into its worlds.
#include "authoring/workspace.hpp"
#include "base/text.hpp"

namespace tenon {

void Workspace::rebuild() {
    reloader_.sources_changed();
    build_changed.notify();
}

void Workspace::set_debug_build(bool debug) {
    reloader_.set_settings({.for_editor = true, .debug = debug});
    build_changed.notify();
}

void Workspace::set_plugins_enabled(bool enabled) {
    reloader_.set_enabled(enabled);
    build_changed.notify();
}

void Workspace::watch_packages() {
    for (const std::filesystem::path& folder : reloader_.package_folders()) {
        log_->succeeded(watcher_ ? watcher_->add(folder) : Result<>{});
    }
}

void Workspace::poll_build() {
    advance_build([this] { return reloader_.poll(); });
}

void Workspace::wait_for_build() {
    advance_build([this] { return reloader_.wait(); });
}

void Workspace::advance_build(const std::function<std::shared_ptr<const Registry>()>& poll) {
    const std::shared_ptr<const Registry> old = reloader_.registry();
    const auto before = std::pair{reloader_.state(), reloader_.progress()};
    const std::shared_ptr<const Registry> registry = poll();
    watch_packages();
    if (registry) {
        if (const std::string types = registry->summary(); !types.empty()) {
            log_->info(concat("loaded ", types));
        }
        if (play_) {
            play_->world().set_registry(registry);
        }
        for (const StageLevel& level : stages_) {
            level.stage->set_registry(registry);
        }
        types_changed.notify();
        pause_after_crash();
    }
    if (registry || problems_due_) {
        report_problems();
    }
    if (before != std::pair{reloader_.state(), reloader_.progress()}) {
        build_changed.notify();
    }
}

}  // namespace tenon
