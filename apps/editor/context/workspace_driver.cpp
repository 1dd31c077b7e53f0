#include "editor/context/workspace_driver.hpp"

#include "authoring/workspace.hpp"

namespace tenon::editor {
namespace {

constexpr int frame_ms = 16;
constexpr int build_poll_ms = 25;
constexpr int refresh_during_frames_ms = 100;

/// Saving a file or switching a branch is a burst of changes, which is best taken as one.
constexpr int files_settle_ms = 30;

void keep_running(QTimer& timer, bool wanted) {
    if (!wanted) {
        timer.stop();
    } else if (!timer.isActive()) {
        timer.start();
    }
}

}  // namespace

WorkspaceDriver::WorkspaceDriver(Workspace& workspace, Signal<>& refresh, Signal<>& frame)
    : workspace_(&workspace), refresh_(&refresh), frame_(&frame) {
    refresh_timer_.setSingleShot(true);
    refresh_timer_.callOnTimeout([this] { this->refresh(); });
    build_timer_.setInterval(build_poll_ms);
    build_timer_.callOnTimeout([this] { workspace_->poll_build(); });
    frame_timer_.setInterval(frame_ms);
    frame_timer_.setTimerType(Qt::PreciseTimer);
    frame_timer_.callOnTimeout([this] { run_frame(); });
    watch_files();

    for (Signal<>* signal : {&workspace.changed, &workspace.world_replaced, &workspace.play_state_changed,
                             &workspace.assets_changed, &workspace.build_changed, &workspace.types_changed,
                             &workspace.selection().changed}) {
        connections_.push_back(signal->connect([this] { request_refresh(); }));
    }
    request_refresh();
}

void WorkspaceDriver::watch_files() {
    if (workspace_->file_descriptor() < 0) {
        return;
    }
    files_timer_.setSingleShot(true);
    files_timer_.setInterval(files_settle_ms);
    files_timer_.callOnTimeout([this] {
        workspace_->poll_files();
        files_.setEnabled(true);
    });
    QObject::connect(&files_, &QSocketNotifier::activated, &files_, [this] {
        files_.setEnabled(false);
        files_timer_.start();
    });
    files_.setSocket(workspace_->file_descriptor());
    files_.setEnabled(true);
}

void WorkspaceDriver::refresh() {
    if (!frame_timer_.isActive()) {
        since_frame_.start();
    }
    keep_running(frame_timer_, workspace_->wants_frames());
    keep_running(build_timer_, workspace_->reloader().state() == Reloader::State::building);
    since_refresh_.start();
    refresh_->notify();
}

void WorkspaceDriver::run_frame() {
    const std::chrono::duration<double> elapsed = since_frame_.durationElapsed();
    since_frame_.start();
    workspace_->advance(elapsed.count());
    frame_->notify();
    if (since_refresh_.hasExpired(refresh_during_frames_ms)) {
        request_refresh();
    }
}

}  // namespace tenon::editor
