// Keeps the window responsive, and shows progress, while a large scene is read, instantiated or written.
// Callers need no special handling: they block until the work is done, with or without a window.
#pragma once

#include "base/signal.hpp"

#include <optional>
#include <string_view>

namespace tenon {

class LongWork {
public:
    using Work = std::function<void()>;

    /// Runs the work to completion, on any thread. In the meantime it may draw the workspace, but not change
    /// it.
    using Runner = std::function<void(std::string_view label, const Work& work)>;

    /// Without a runner, work runs directly on the calling thread.
    void set_runner(Runner runner) { runner_ = std::move(runner); }

    /// `work` may read documents, but must not use the log or any world. It may use the asset library only
    /// inside an ExclusiveScope.
    void run(std::string_view label, const Work& work) {
        ++runs_;
        runner_ ? runner_(label, work) : work();
        --runs_;
    }

    /// While this object exists, the workspace is partly changed, so no other code may even read it.
    /// Components are single-threaded, so work on a world cannot move to another thread. It stays on the
    /// calling thread and emits `pulse` periodically.
    class ExclusiveScope {
    public:
        ExclusiveScope(LongWork& work, std::string_view label) : work_(&work) {
            if (work.exclusive_depth_++ == 0) {
                work.exclusive_began.notify(label);
            }
        }
        ExclusiveScope(const ExclusiveScope&) = delete;
        ExclusiveScope& operator=(const ExclusiveScope&) = delete;
        ~ExclusiveScope() {
            if (--work_->exclusive_depth_ == 0) {
                work_->progress_.reset();
                work_->is_cancelled_ = false;
                work_->exclusive_ended.notify();
            }
        }

    private:
        LongWork* work_;
    };

    /// Exclusive work that can be cancelled calls this often, with how much is done, from 0 to 1. Returns
    /// false if the user has cancelled it.
    [[nodiscard]] bool report_progress(float fraction) {
        progress_ = fraction;
        pulse.notify();
        return !is_cancelled_;
    }

    /// Returns nothing unless the current work can be cancelled.
    [[nodiscard]] std::optional<float> progress() const { return progress_; }
    void cancel() { is_cancelled_ = progress_.has_value(); }

    [[nodiscard]] bool running() const { return runs_ + exclusive_depth_ > 0; }

    Signal<std::string_view> exclusive_began;
    Signal<> exclusive_ended;

    /// A chance to process window system events. It is also emitted outside an ExclusiveScope, and can be
    /// ignored there.
    Signal<> pulse;

private:
    Runner runner_;
    int runs_ = 0;
    int exclusive_depth_ = 0;
    std::optional<float> progress_;
    bool is_cancelled_ = false;
};

}  // namespace tenon
