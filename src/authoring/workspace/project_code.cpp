#include "authoring/workspace/project_code.hpp"

#include <tenon/text.hpp>

namespace tenon {

ProjectCode::ProjectCode(OpenProject& project)
    : project_(&project), reloader_(project.settings(), project.log()) {
    watch_packages();
}

void ProjectCode::rebuild() {
    reloader_.sources_changed();
    build_changed.notify();
}

void ProjectCode::set_debug_build(bool debug) {
    reloader_.set_settings({.for_editor = true, .debug = debug});
    build_changed.notify();
}

void ProjectCode::set_plugins_enabled(bool enabled) {
    reloader_.set_enabled(enabled);
    build_changed.notify();
}

void ProjectCode::files_changed(std::span<const std::filesystem::path> paths) {
    reloader_.files_changed(paths);
    build_changed.notify();
}

void ProjectCode::watch_packages() {
    for (const std::filesystem::path& folder : reloader_.package_folders()) {
        project_->watch(folder);
    }
}

void ProjectCode::load_shipped_packages() {
    advance([this] { return reloader_.load_shipped_packages(project_->settings()); });
}

void ProjectCode::poll_build() {
    advance([this] { return reloader_.poll(); });
}

void ProjectCode::wait_for_build() {
    advance([this] { return reloader_.wait(); });
}

void ProjectCode::advance(const std::function<std::shared_ptr<const Registry>()>& poll) {
    const std::shared_ptr<const Registry> old = reloader_.registry();
    const auto before = std::pair{reloader_.state(), reloader_.progress()};
    const std::shared_ptr<const Registry> loaded = poll();
    watch_packages();
    if (loaded) {
        if (const std::string types = loaded->summary(); !types.empty()) {
            project_->log().info(concat("loaded ", types));
        }
        registry_replaced.notify();
        types_changed.notify();
    }
    polled.notify(loaded != nullptr);
    if (before != std::pair{reloader_.state(), reloader_.progress()}) {
        build_changed.notify();
    }
}

}  // namespace tenon
