#include "world/scheduling/timers.hpp"

#include <algorithm>
#include <cmath>

namespace tenon {

Timer::Timer(Timers& timers, TimerSettings how, double time_left)
    : settings(std::move(how)), timers_(&timers), due_(time_left) {}

double Timer::time_left() const {
    return is_queued_ ? due_ - timers_->clock(settings.clock).now : due_;
}

void Timer::resume() {
    Timers::Clock& clock = timers_->clock(settings.clock);
    due_ += clock.now;
    is_queued_ = true;
    clock.queue.emplace(std::pair{due_, id()}, this);
}

void Timer::suspend() {
    timers_->clock(settings.clock).queue.erase({due_, id()});
    due_ = time_left();
    is_queued_ = false;
}

void Timer::postpone(double time_left) {
    suspend();
    due_ = time_left;
    if (!is_suspended()) {
        resume();
    }
}

Subscription Timers::start(Plugin& owner, TimerSettings settings, std::shared_ptr<Activity> parent) {
    const double delay = std::fmax(settings.delay, 0);
    const auto timer = std::make_shared<Timer>(*this, std::move(settings), delay);
    timer->parent = std::move(parent);
    return activities_->add(owner, timer);
}

std::shared_ptr<Timer> Timers::resume(Plugin& owner, TimerSettings settings, double time_left,
                                      Subscription id) {
    auto timer = std::make_shared<Timer>(*this, std::move(settings), time_left);
    activities_->add(owner, timer, id);
    return timer;
}

Timers::Due Timers::advance(double game_seconds, double real_seconds) {
    clock(TimerClock::game_seconds).now += game_seconds;
    clock(TimerClock::real_seconds).now += real_seconds;
    is_game_frame_ = game_seconds > 0;
    Due due;
    if (is_game_frame_) {
        collect_due(TimerClock::game_seconds, due);
        collect_due(TimerClock::game_frames, due);
    }
    if (real_seconds > 0) {
        collect_due(TimerClock::real_seconds, due);
    }
    collect_due(TimerClock::real_frames, due);
    return due;
}

Timers::Due Timers::advance_fixed_step() {
    ++clock(TimerClock::fixed_steps).now;
    Due due;
    collect_due(TimerClock::fixed_steps, due);
    return due;
}

void Timers::end_frame() {
    clock(TimerClock::game_frames).now += is_game_frame_ ? 1 : 0;
    ++clock(TimerClock::real_frames).now;
}

bool Timers::any_running() const {
    return std::ranges::any_of(clocks_, [](const Clock& each) { return !each.queue.empty(); });
}

void Timers::collect_due(TimerClock which, Due& due) {
    for (const auto& [key, timer] : clock(which).queue) {
        if (timer->time_left() > time_tolerance) {
            break;
        }
        due.push_back(timer->shared());
    }
}

void Timers::run(Due due) {
    std::ranges::sort(due, {}, [](const auto& timer) { return std::pair{timer->time_left(), timer->id()}; });
    for (std::shared_ptr<Timer>& timer : due) {
        run_one(*std::exchange(timer, nullptr));
    }
}

void Timers::run_one(Timer& timer) {
    constexpr double shortest_period = 0.001;
    const TimerSettings& settings = timer.settings;
    while (timer.can_run() && timer.time_left() <= time_tolerance) {
        bool is_over = !settings.period;
        const auto check = [&] { is_over = settings.until(); };
        if ((settings.function && !calls_->call(timer.owner(), "a timer", settings.function)) ||
            (settings.until && !calls_->call_task(timer.owner(), check))) {
            activities_->cancel(timer);
        } else if (is_over) {
            activities_->finish(timer);
        } else if (*settings.period >= shortest_period) {
            timer.postpone(timer.time_left() + *settings.period);
        } else {
            timer.postpone(0);
            return;
        }
    }
}

}  // namespace tenon
