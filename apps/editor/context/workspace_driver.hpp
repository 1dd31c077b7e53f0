// Runs a workspace from Qt's event loop: its frames, gamepads, builds, long work and file watcher. Each timer
// runs only while it has work, so an idle editor sleeps.
#pragma once

#include "base/signal.hpp"
#include "editor/context/progress_card.hpp"
#include "gamepads/gamepads.hpp"

#include <QElapsedTimer>
#include <QSocketNotifier>
#include <QTimer>

namespace tenon {
class PluginMenus;
class Workspace;
}  // namespace tenon

namespace tenon::editor {

class WorkspaceDriver {
public:
    /// `refresh` and `frame` belong to EditorContext, which documents when they are emitted.
    WorkspaceDriver(Workspace& workspace, PluginMenus& menus, Signal<>& refresh, Signal<>& frame);

    void request_refresh() { refresh_timer_.start(); }

private:
    /// Runs `work` when the timer fires. It is postponed during long work, when the workspace must not
    /// change.
    void on_timeout(QTimer& timer, std::function<void()> work);

    void watch_files();
    void follow_play_state();
    void refresh();
    void run_frame();

    Workspace* workspace_;
    PluginMenus* menus_;
    Signal<>* refresh_;
    Signal<>* frame_;

    QSocketNotifier files_{QSocketNotifier::Read};
    QTimer files_timer_;
    QTimer refresh_timer_;
    QTimer build_timer_;
    QTimer model_timer_;
    QTimer frame_timer_;
    QElapsedTimer since_frame_;
    QElapsedTimer since_refresh_;
    ProgressCard progress_;
    std::unique_ptr<Gamepads> gamepads_;  // Null outside play mode.
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
