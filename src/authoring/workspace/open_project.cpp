#include "authoring/workspace/open_project.hpp"

namespace tenon {
namespace {

std::optional<os::FolderWatcher> start_watcher(const Project& project, Log& log) {
    Result<os::FolderWatcher> watcher = os::FolderWatcher::start(project.root());
    return log.succeeded(watcher) ? std::optional{*std::move(watcher)} : std::nullopt;
}

}  // namespace

OpenProject::OpenProject(Project project, Log& log)
    : settings_(std::move(project)), log_(&log), watcher_(start_watcher(settings_, log)),
      assets_(settings_.root()), models_(assets_, log) {}

void OpenProject::reload_settings() {
    if (!settings_.is_stand_in()) {
        // The reloader reports the errors in a broken file.
        settings_ = Project::find(settings_.root()).value_or(settings_);
    }
}

void OpenProject::watch(const std::filesystem::path& folder) {
    if (watcher_) {
        log_->succeeded(watcher_->add(folder));
    }
}

std::vector<std::filesystem::path> OpenProject::take_changed_files() {
    return watcher_ ? watcher_->take_changes() : std::vector<std::filesystem::path>{};
}

}  // namespace tenon
