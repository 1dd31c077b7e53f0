// A project that is open for editing: its settings, its assets and a watcher on its files. The other parts of
// a Workspace share it.
#pragma once

#include "assets/asset_library.hpp"
#include "assets/models/model_cache.hpp"
#include "base/os/folder_watcher.hpp"
#include "project/project.hpp"

namespace tenon {

class OpenProject {
public:
    OpenProject(Project project, Log& log);

    [[nodiscard]] Project& settings() { return settings_; }
    [[nodiscard]] Log& log() { return *log_; }
    [[nodiscard]] AssetLibrary& assets() { return assets_; }
    [[nodiscard]] ModelCache& models() { return models_; }

    /// Reads tenon.json again. If the file is broken, the old settings are kept.
    void reload_settings();

    /// Watches a folder outside the project as well.
    void watch(const std::filesystem::path& folder);

    /// Becomes readable when files have changed. It is -1 if the project's folder cannot be watched.
    [[nodiscard]] int watcher_descriptor() const { return watcher_ ? watcher_->descriptor() : -1; }
    [[nodiscard]] std::vector<std::filesystem::path> take_changed_files();

private:
    Project settings_;
    Log* log_;
    std::optional<os::FolderWatcher> watcher_;  // Starts before files are read, so that no change is missed.
    AssetLibrary assets_;
    ModelCache models_;
};

}  // namespace tenon
