// Lets a program with a window keep it alive, and show progress, while a large scene is read, made or
// written. Callers stay plain: they block until the work is done, with or without a window.
#pragma once

#include "base/signal.hpp"

#include <string_view>

namespace tenon {

class LongWork {
public:
    using Work = std::function<void()>;

    /// Runs the work to its end, on any thread. Meanwhile it may draw the workspace, but not change it.
    using Runner = std::function<void(std::string_view label, const Work& work)>;

    /// Without one, work runs in place.
    void set_runner(Runner runner) { runner_ = std::move(runner); }

    /// `work` may read documents, but must keep away from the log and worlds, and outside an Upheaval from
    /// the asset library.
    void run(std::string_view label, const Work& work) {
        ++runs_;
        runner_ ? runner_(label, work) : work();
        --runs_;
    }

    /// While this lasts the workspace is half changed, so nothing else may even read it. Components run on
    /// one thread, so work on a world cannot be put aside: it stays in place, and gives a `pulse` now and
    /// then.
    class Upheaval {
    public:
        Upheaval(LongWork& work, std::string_view label) : work_(&work) {
            if (work.upheavals_++ == 0) {
                work.upheaval_began.notify(label);
            }
        }
        Upheaval(const Upheaval&) = delete;
        Upheaval& operator=(const Upheaval&) = delete;
        ~Upheaval() {
            if (--work_->upheavals_ == 0) {
                work_->upheaval_ended.notify();
            }
        }

    private:
        LongWork* work_;
    };

    [[nodiscard]] bool running() const { return runs_ + upheavals_ > 0; }

    Signal<std::string_view> upheaval_began;
    Signal<> upheaval_ended;

    /// A chance to answer the window system. It also comes outside an Upheaval, where it means nothing.
    Signal<> pulse;

private:
    Runner runner_;
    int runs_ = 0;
    int upheavals_ = 0;
};

}  // namespace tenon
