// Runs tasks. A task that waits is not looked at: what it waits for is an activity of its own, which resumes
// the task when it ends.
#pragma once

#include "world/scheduling/listeners.hpp"
#include "world/scheduling/timers.hpp"
#include "world/scheduling/tweens.hpp"

#include <tenon/task.hpp>

namespace tenon {

class Tasks;

/// An activity that a task or a group waits for.
struct Awaited {
    Subscription id{};    ///< The activity may have ended already.
    bool is_own = false;  ///< Whether it was started for this wait, and so ends with it.
};

class RunningTask final : public Activity {
public:
    RunningTask(Tasks& tasks, std::unique_ptr<detail::TaskBody> body)
        : tasks_(&tasks), body_(std::move(body)) {}
    RunningTask(const RunningTask&) = delete;
    RunningTask& operator=(const RunningTask&) = delete;
    ~RunningTask() override;

    [[nodiscard]] const detail::TaskBody& body() const { return *body_; }

    /// Runs the code until it has to wait, or ends.
    void run();

private:
    void stop() override;
    void awaited_ended(Subscription /*awaited*/) override { run(); }
    [[nodiscard]] std::optional<Wait> resume_body();

    Tasks* tasks_;
    std::unique_ptr<detail::TaskBody> body_;
    Awaited awaited_;
    std::uint64_t frame_ = 0;
    int resumes_in_frame_ = 0;
};

class Tasks {
public:
    Tasks(Activities& activities, PluginCalls& calls, Timers& timers, Listeners& listeners, Tweens& tweens)
        : activities_(&activities), calls_(&calls), timers_(&timers), listeners_(&listeners),
          tweens_(&tweens) {}

    /// Starts whatever the wait describes. `parent` is the task or group that will wait for it, or null.
    Awaited start(Plugin& owner, Wait wait, const std::shared_ptr<Activity>& parent);

    void end_frame() { ++frame_; }

private:
    friend class RunningTask;
    class WaitGroup;

    // One for each alternative of Wait::Goal.
    Subscription begin(Plugin& owner, Wait::Delay delay, const std::shared_ptr<Activity>& parent);
    Subscription begin(Plugin& owner, Wait::Until until, const std::shared_ptr<Activity>& parent);
    Subscription begin(Plugin& owner, Wait::Event event, const std::shared_ptr<Activity>& parent);
    Subscription begin(Plugin& owner, Wait::Group group, const std::shared_ptr<Activity>& parent);
    Subscription begin(Plugin& owner, Subscription running, const std::shared_ptr<Activity>& parent);
    Subscription begin(Plugin& owner, std::unique_ptr<Tween> tween, const std::shared_ptr<Activity>& parent);
    Subscription begin(Plugin& owner, std::unique_ptr<detail::TaskBody> body,
                       const std::shared_ptr<Activity>& parent);

    void give_up(const Awaited& awaited);

    Activities* activities_;
    PluginCalls* calls_;
    Timers* timers_;
    Listeners* listeners_;
    Tweens* tweens_;
    std::uint64_t frame_ = 0;
    int depth_ = 0;  // The number of tasks that are running inside each other.
};

}  // namespace tenon
