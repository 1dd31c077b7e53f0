// The code of an open project. It is built in the background, and hot-reloaded when a build succeeds.
#pragma once

#include "authoring/workspace/open_project.hpp"
#include "base/signal.hpp"
#include "project/code/reloader.hpp"

namespace tenon {

class ProjectCode {
public:
    /// Loads the shipped packages immediately. poll_build() loads the rest of the code when it is built.
    explicit ProjectCode(OpenProject& project);

    [[nodiscard]] const Reloader& reloader() const { return reloader_; }
    [[nodiscard]] const std::shared_ptr<const Registry>& registry() const { return reloader_.registry(); }

    void rebuild();
    void set_debug_build(bool debug);

    /// While plugins are off, the project's code is not built or run. The saved values of its types are kept.
    void set_plugins_enabled(bool enabled);

    /// Schedules a build if any of these files affects the code.
    void files_changed(std::span<const std::filesystem::path> paths);

    /// Loads the shipped packages that the project currently lists, without waiting for a build.
    void load_shipped_packages();

    /// Call this often while the reloader is building.
    void poll_build();
    void wait_for_build();

    /// Emitted when the state or the progress of the build may have changed.
    Signal<> build_changed;

    /// Emitted when new code has loaded. The worlds must then switch to registry().
    Signal<> registry_replaced;

    /// Emitted after the worlds have switched to a new schema. The old schema stays valid until the listeners
    /// return.
    Signal<> types_changed;

    /// Emitted after each poll_build() or wait_for_build(). The argument is true if new code was loaded.
    Signal<bool> polled;

private:
    void advance(const std::function<std::shared_ptr<const Registry>()>& poll);
    void watch_packages();

    OpenProject* project_;
    Reloader reloader_;
};

}  // namespace tenon
