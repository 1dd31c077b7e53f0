// Runs a workspace from Qt's event loop: its frames, its builds and its file watcher. Each timer runs only
// while it has work, so an idle editor sleeps.
#pragma once

#include "base/signal.hpp"

#include <QElapsedTimer>
#include <QSocketNotifier>
#include <QTimer>

namespace tenon {
class Workspace;
}

namespace tenon::editor {

class WorkspaceDriver {
public:
    /// The signals are EditorContext's, which says when they come.
    WorkspaceDriver(Workspace& workspace, Signal<>& refresh, Signal<>& frame);

    void request_refresh() { refresh_timer_.start(); }

private:
    void watch_files();
    void refresh();
    void run_frame();

    Workspace* workspace_;
    Signal<>* refresh_;
    Signal<>* frame_;

    QSocketNotifier files_{QSocketNotifier::Read};
    QTimer files_timer_;
    QTimer refresh_timer_;
    QTimer build_timer_;
    QTimer frame_timer_;
    QElapsedTimer since_frame_;
    QElapsedTimer since_refresh_;
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
