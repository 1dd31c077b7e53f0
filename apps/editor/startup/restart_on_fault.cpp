#include "editor/startup/restart_on_fault.hpp"

#include "authoring/journal/journal.hpp"
#include "base/os/faults/fatal_fault.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/startup/editor_options.hpp"

namespace tenon::editor {

RestartOnFault::RestartOnFault(EditorContext& context, bool debug_build)
    : context_(&context), debug_build_(debug_build) {
    Workspace& workspace = context.workspace();
    const auto follow = [this, &workspace] { prepare(workspace.play_mode().state() != PlayState::editing); };
    connections_ = {workspace.play_mode().about_to_play.connect([this] { prepare(true); }),
                    workspace.play_mode().state_changed.connect(follow),
                    workspace.code().build_changed.connect(follow)};
    follow();
}

RestartOnFault::~RestartOnFault() {
    os::restart_after_fatal_fault({});
}

/// Code that crashes in edit mode would crash again immediately, so the editor then restarts with plugins
/// off. If plugins are already off, the crash is in the editor itself. It does not restart, because that
/// could loop forever.
void RestartOnFault::prepare(bool playing) const {
    Workspace& workspace = context_->workspace();
    if (!workspace.code().reloader().enabled() || workspace.project().is_stand_in()) {
        os::restart_after_fatal_fault({});
        return;
    }
    os::restart_after_fatal_fault(
        to_arguments({.path = workspace.project().root(),
                      .plugins = playing,
                      .debug_build = debug_build_,
                      .restart = Restart{.journal = context_->journal()->folder()}}));
}

}  // namespace tenon::editor
