// Lets a program with a window keep it alive, and show progress, while a large scene is read or written.
// Callers stay plain: they block until the work is done, with or without a window.
#pragma once

#include <functional>
#include <string_view>

namespace tenon {

class LongWork {
public:
    using Work = std::function<void()>;

    /// Runs the work to its end, on any thread. Meanwhile it may draw the workspace, but not change it.
    using Runner = std::function<void(std::string_view label, const Work& work)>;

    /// Without one, work runs in place.
    void set_runner(Runner runner) { runner_ = std::move(runner); }

    /// `work` may read documents, but must keep away from the log, the asset library and worlds.
    void run(std::string_view label, const Work& work) {
        running_ = true;
        runner_ ? runner_(label, work) : work();
        running_ = false;
    }

    [[nodiscard]] bool running() const { return running_; }

private:
    Runner runner_;
    bool running_ = false;
};

}  // namespace tenon
