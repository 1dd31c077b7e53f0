#include "editor/context/workspace_driver.hpp"

#include "authoring/plugins/plugin_menus.hpp"

namespace tenon::editor {
namespace {

constexpr int frame_ms = 16;
constexpr int poll_ms = 25;
constexpr int build_poll_ms = 8;  // A build has several steps, and each waits for a poll.
constexpr int refresh_during_frames_ms = 100;

/// Saving a file or switching branches causes a burst of changes. This delay lets them be handled together.
constexpr int files_settle_ms = 30;

void keep_running(QTimer& timer, bool wanted) {
    if (!wanted) {
        timer.stop();
    } else if (!timer.isActive()) {
        timer.start();
    }
}

}  // namespace

WorkspaceDriver::WorkspaceDriver(Workspace& workspace, PluginMenus& menus, Signal<>& refresh, Signal<>& frame)
    : workspace_(&workspace), menus_(&menus), refresh_(&refresh), frame_(&frame),
      progress_(workspace.long_work()) {
    refresh_timer_.setSingleShot(true);
    on_timeout(refresh_timer_, [this] { this->refresh(); });
    build_timer_.setInterval(build_poll_ms);
    on_timeout(build_timer_, [this] { workspace_->code().poll_build(); });
    model_timer_.setInterval(poll_ms);
    on_timeout(model_timer_, [this] {
        if (workspace_->models().poll() || workspace_->models().loading().empty()) {
            request_refresh();
        }
    });
    frame_timer_.setInterval(frame_ms);
    frame_timer_.setTimerType(Qt::PreciseTimer);
    on_timeout(frame_timer_, [this] { run_frame(); });
    watch_files();

    for (Signal<>* signal :
         {&workspace.changed, &workspace.world_replaced, &workspace.play_mode().state_changed,
          &workspace.assets_changed, &workspace.code().build_changed, &workspace.code().types_changed,
          &workspace.selection().changed}) {
        connections_.push_back(signal->connect([this] { request_refresh(); }));
    }
    connections_.push_back(workspace.play_mode().state_changed.connect([this] { follow_play_state(); }));
    request_refresh();
}

void WorkspaceDriver::on_timeout(QTimer& timer, std::function<void()> work) {
    timer.callOnTimeout([this, &timer, work = std::move(work)] {
        if (workspace_->long_work().running()) {
            timer.start();
        } else {
            work();
        }
    });
}

void WorkspaceDriver::follow_play_state() {
    if (workspace_->play_mode().state() == PlayState::editing) {
        gamepads_.reset();
    } else if (!gamepads_) {
        if (Result<std::unique_ptr<Gamepads>> opened = Gamepads::open();
            workspace_->log().succeeded(opened)) {
            gamepads_ = *std::move(opened);
        }
    }
}

void WorkspaceDriver::watch_files() {
    if (workspace_->file_descriptor() < 0) {
        return;
    }
    files_timer_.setSingleShot(true);
    files_timer_.setInterval(files_settle_ms);
    on_timeout(files_timer_, [this] {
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
    keep_running(frame_timer_, workspace_->wants_frames() || menus_->wants_frames());
    keep_running(build_timer_, workspace_->code().reloader().state() == Reloader::State::building);
    since_refresh_.start();
    workspace_->pose_previews();
    refresh_->notify();
    keep_running(model_timer_, !workspace_->models().loading().empty());
}

void WorkspaceDriver::run_frame() {
    const std::chrono::duration<double> elapsed = since_frame_.durationElapsed();
    since_frame_.start();
    if (gamepads_ && workspace_->play_mode().takes_input()) {
        gamepads_->poll(workspace_->world().input_state());
    }
    workspace_->advance(elapsed.count());
    menus_->update(static_cast<float>(elapsed.count()));
    frame_->notify();
    if (since_refresh_.hasExpired(refresh_during_frames_ms)) {
        request_refresh();
    }
}

}  // namespace tenon::editor
