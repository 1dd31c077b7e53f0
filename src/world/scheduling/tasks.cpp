#include "world/scheduling/tasks.hpp"

#include <algorithm>
#include <cmath>

namespace tenon {

/// Waits for all of its parts, or for the first of them.
class Tasks::WaitGroup final : public Activity {
public:
    WaitGroup(Tasks& tasks, std::function<void(std::size_t)> take_first)
        : tasks_(&tasks), take_first_(std::move(take_first)) {}

    void run(std::vector<Wait> parts) {
        unfinished_ = parts.size();
        if (parts.empty()) {
            tasks_->activities_->finish(*this);
        }
        // Starting a part can run code that ends an earlier part, or the whole group.
        for (auto part = parts.begin(); part != parts.end() && !has_ended(); ++part) {
            const Awaited awaited = tasks_->start(owner(), std::move(*part), shared());
            parts_.push_back(awaited);
            if (has_ended()) {
                tasks_->give_up(awaited);
            } else if (!tasks_->activities_->await(awaited.id, *this)) {
                part_ended(parts_.size() - 1);
            }
        }
    }

private:
    void stop() override {
        for (const Awaited& part : parts_) {
            tasks_->give_up(part);
        }
    }

    void awaited_ended(Subscription awaited) override {
        const auto part = take_first_ ? std::ranges::find(parts_, awaited, &Awaited::id) : parts_.begin();
        part_ended(static_cast<std::size_t>(part - parts_.begin()));
    }

    void part_ended(std::size_t index) {
        if (take_first_) {
            take_first_(index);
        }
        if (take_first_ || --unfinished_ == 0) {
            tasks_->activities_->finish(*this);
        }
    }

    Tasks* tasks_;
    std::function<void(std::size_t)> take_first_;
    std::vector<Awaited> parts_;
    std::size_t unfinished_ = 0;
};

RunningTask::~RunningTask() {
    if (id() != Subscription{}) {
        tasks_->calls_->call_cleanup(owner(), "the end of a task", [this] { body_->close(); });
    }
}

void RunningTask::stop() {
    tasks_->give_up(awaited_);
}

std::optional<Wait> RunningTask::resume_body() {
    constexpr int deepest = 48;
    constexpr int most_resumes = 1'000'000;
    resumes_in_frame_ = std::exchange(frame_, tasks_->frame_) == tasks_->frame_ ? resumes_in_frame_ + 1 : 0;
    if (tasks_->depth_ > deepest) {
        throw std::runtime_error{"tasks are starting each other in an infinite loop"};
    }
    if (resumes_in_frame_ > most_resumes) {
        throw std::runtime_error{"it loops without ever waiting for a later frame"};
    }
    std::optional<Wait> wait = body_->resume(owner());
    if (const auto* awaited = wait ? std::get_if<Subscription>(&wait->goal) : nullptr;
        awaited != nullptr && *awaited == id()) {
        throw std::runtime_error{"a task cannot wait for itself"};
    }
    return wait;
}

void RunningTask::run() {
    Activities& activities = *tasks_->activities_;
    const std::shared_ptr<RunningTask> kept = shared();  // The code may end its own task.
    while (!has_ended()) {
        std::optional<Wait> wait;
        ++tasks_->depth_;
        const bool returned = tasks_->calls_->call_task(
            owner(), [&] { wait = resume_body(); }, [this] { return body_->location(); });
        const bool waits = returned && wait && !has_ended();
        if (waits) {
            awaited_ = tasks_->start(owner(), *std::move(wait), kept);
        }
        --tasks_->depth_;
        if (!waits) {
            returned ? activities.finish(*this) : activities.cancel(*this);
        } else if (has_ended()) {
            stop();
        } else if (activities.await(awaited_.id, *this)) {
            return;
        }
    }
}

Awaited Tasks::start(Plugin& owner, Wait wait, const std::shared_ptr<Activity>& parent) {
    const bool is_own = !std::holds_alternative<Subscription>(wait.goal);
    return {std::visit([&](auto& goal) { return this->begin(owner, std::move(goal), parent); }, wait.goal),
            is_own};
}

void Tasks::give_up(const Awaited& awaited) {
    if (awaited.is_own) {
        activities_->cancel(awaited.id);
    }
}

Subscription Tasks::begin(Plugin& owner, Wait::Delay delay, const std::shared_ptr<Activity>& parent) {
    using Unit = Wait::Delay::Unit;
    const TimerClock frames =
        delay.timing == Timing::game ? TimerClock::game_frames : TimerClock::real_frames;
    const TimerClock clock = delay.unit == Unit::seconds  ? seconds_of(delay.timing)
                             : delay.unit == Unit::frames ? frames
                                                          : TimerClock::fixed_steps;
    if (delay.unit != Unit::seconds && delay.amount <= 0) {
        return {};
    }
    return timers_->start(owner, {.clock = clock, .delay = delay.amount}, parent);
}

Subscription Tasks::begin(Plugin& owner, Wait::Until until, const std::shared_ptr<Activity>& parent) {
    auto check = [&owner, condition = std::move(until.condition)] { return condition(owner.world()); };
    bool is_true = false;
    if (!calls_->call_task(owner, [&] { is_true = check(); }) || is_true) {
        return {};
    }
    return timers_->start(owner, {.clock = seconds_of(until.timing), .period = 0, .until = std::move(check)},
                          parent);
}

Subscription Tasks::begin(Plugin& owner, Wait::Event event, const std::shared_ptr<Activity>& parent) {
    return listeners_->start(owner, {std::move(event.name), event.cpp_type}, std::move(event.accept), parent);
}

Subscription Tasks::begin(Plugin& owner, Wait::Group group, const std::shared_ptr<Activity>& parent) {
    const auto running = std::make_shared<WaitGroup>(*this, std::move(group.take_first));
    running->parent = parent;
    const Subscription id = activities_->add(owner, running);
    running->run(std::move(group.parts));
    return id;
}

Subscription Tasks::begin(Plugin& /*owner*/, Subscription running,
                          const std::shared_ptr<Activity>& /*parent*/) {
    return running;
}

Subscription Tasks::begin(Plugin& owner, std::unique_ptr<Tween> tween,
                          const std::shared_ptr<Activity>& parent) {
    return tweens_->start(owner, std::move(*tween), parent);
}

Subscription Tasks::begin(Plugin& owner, std::unique_ptr<detail::TaskBody> body,
                          const std::shared_ptr<Activity>& parent) {
    // Another plugin's member function runs as that plugin's task, so that it cannot outlive that plugin.
    const Plugin* const home = body->home();
    if (home != nullptr && home != &owner && !parent) {
        return begin(owner, Wait::Group{.parts = detail::wait_list(Wait{Wait::Goal{std::move(body)}})},
                     parent);
    }
    const auto task = std::make_shared<RunningTask>(*this, std::move(body));
    task->parent = parent;
    const Subscription id = activities_->add(home != nullptr ? const_cast<Plugin&>(*home) : owner, task);
    task->run();
    return id;
}

}  // namespace tenon
