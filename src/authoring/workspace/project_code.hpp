// The code of an open project. It is built in the background, and hot-reloaded when a build succeeds.
#pragma once

#include "authoring/workspace/open_project.hpp"
#include "base/signal.hpp"
#include "project/code/reloader.hpp"

namespace tenon {

class ProjectCode {
public:
    /// The shipped packages are loaded at once. The rest of the code arrives through poll_build().
    explicit ProjectCode(OpenProject& project);

    [[nodiscard]] const Reloader& reloader() const { return reloader_; }
    [[nodiscard]] const std::shared_ptr<const Registry>& registry() const { return reloader_.registry(); }

    void rebuild();
    void set_debug_build(bool debug);

    /// While plugins are off, the project's code is neither built nor run. Its values are kept.
    void set_plugins_enabled(bool enabled);

    /// Schedules a build if any of these files affects the code.
    void files_changed(std::span<const std::filesystem::path> paths);

    /// Loads the shipped packages that the project lists now, without waiting for a build.
    void load_shipped_packages();

    /// Call it often while the reloader is building.
    void poll_build();
    void wait_for_build();

    /// The state or the progress of the build may have changed.
    Signal<> build_changed;

    /// New code has loaded, and the worlds must switch to registry().
    Signal<> registry_replaced;

    /// The worlds have switched, and the schema is a new one. The old one lasts until the listeners return.
    Signal<> types_changed;

    /// After each poll_build() or wait_for_build(), with whether it loaded new code.
    Signal<bool> polled;

private:
    void advance(const std::function<std::shared_ptr<const Registry>()>& poll);
    void watch_packages();

    OpenProject* project_;
    Reloader reloader_;
};

}  // namespace tenon
