// Tasks: functions that can wait in the middle, like coroutines in Unity or `await` in Godot.
//
//     tenon::Task open_door() {
//         co_await tenon::tween(angle, 90.0F, 0.5F, tenon::Ease::out_cubic);
//         co_await tenon::wait(2);
//     }
//     void on_start() override { start(open_door()); }
//
// A task can `co_await` a Wait, a Tween, another Task, or the Subscription of something that is running.
#pragma once

#include <tenon/detail/task_body.hpp>
#include <tenon/tween.hpp>

#include <concepts>
#include <coroutine>
#include <exception>
#include <source_location>
#include <utility>
#include <variant>

namespace tenon {

class Task;

/// Something that a task can wait for, or that Plugin::start() can run. The functions of this header make
/// one.
class [[nodiscard]] Wait {
public:
    using Condition = std::function<bool(const World&)>;

    struct Delay {
        enum class Unit : std::uint8_t { seconds, frames, fixed_steps };

        double amount = 0;
        Unit unit = Unit::seconds;
        Timing timing = Timing::game;
    };

    struct Until {
        Condition condition;
        Timing timing = Timing::game;
    };

    struct Event {
        std::string name;
        const std::type_info* cpp_type = nullptr;
        std::function<bool(const AnyEvent&)> accept;  ///< Returns whether this event ends the wait.
    };

    struct Group {
        std::vector<Wait> parts;
        /// If this is set, the first part to end ends the group, and this receives its index.
        std::function<void(std::size_t)> take_first;
    };

    using Goal = std::variant<Delay, Until, Event, Group, Subscription, std::unique_ptr<detail::TaskBody>,
                              std::unique_ptr<Tween>>;

    explicit Wait(Goal what);
    Wait(Task task);
    Wait(Tween tween);
    /// Waits until that task, tween or timer has ended, for whatever reason.
    Wait(Subscription running);

    /// Calls a function that returns a Task, and keeps the function until that task ends. Use this for a
    /// lambda with captures: `start([this]() -> tenon::Task { … });`
    template <class Function>
        requires std::same_as<std::invoke_result_t<Function&>, Task>
    Wait(Function function);

    Wait(Wait&& other) noexcept;
    Wait& operator=(Wait&& other) noexcept;
    ~Wait();

    Goal goal;
};

/// A Wait for which `co_await` gives a result.
template <class Result>
class [[nodiscard]] WaitWithResult : public Wait {
public:
    WaitWithResult(Goal what, std::shared_ptr<std::optional<Result>> place)
        : Wait(std::move(what)), result(std::move(place)) {}

    std::shared_ptr<std::optional<Result>> result;
};

/// The return type of a function that uses `co_await`. The function does not run until you pass its Task to
/// Plugin::start(), or `co_await` it in another task.
///
/// Pass a task's parameters by value, because it outlives the statement that starts it.
class [[nodiscard]] Task {
public:
    class Promise;
    using promise_type = Promise;

    Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
    Task& operator=(Task&& other) noexcept {
        std::swap(handle_, other.handle_);
        return *this;
    }
    ~Task();

private:
    friend class CoroutineBody;

    explicit Task(std::coroutine_handle<Promise> handle) : handle_(handle) {}

    std::coroutine_handle<Promise> handle_;
};

/// The state of a task's coroutine. Only the compiler and the engine use it.
class Task::Promise {
    using Location = std::source_location;

    struct InnerTask : std::suspend_always {
        Task task;

        void await_suspend(std::coroutine_handle<Promise> outer) { outer.promise().inner_ = &task; }
        void await_resume() const {
            if (task.handle_ && task.handle_.promise().failure_) {
                std::rethrow_exception(task.handle_.promise().failure_);
            }
        }
    };

    template <class Result>
    struct AwaitedResult : std::suspend_always {
        std::shared_ptr<std::optional<Result>> result;

        [[nodiscard]] Result await_resume() const { return std::move(*result).value(); }
    };

public:
    Promise() = default;

    /// For a member function, the compiler passes the object first.
    template <class Object>
        requires std::convertible_to<Object*, const Plugin*>
    explicit Promise(Object& object, const auto&... /*parameters*/) : home_(&object) {}

    Task get_return_object() { return Task{std::coroutine_handle<Promise>::from_promise(*this)}; }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() { failure_ = std::current_exception(); }

    std::suspend_always await_transform(Wait wait, Location where = Location::current()) {
        wait_ = std::move(wait);
        location_ = where;
        return {};
    }

    template <class Result>
    AwaitedResult<Result> await_transform(WaitWithResult<Result> wait, Location where = Location::current()) {
        static_cast<void>(await_transform(Wait{std::move(wait.goal)}, where));
        return {{}, std::move(wait.result)};
    }

    InnerTask await_transform(Task task, Location where = Location::current()) {
        location_ = where;
        return {{}, std::move(task)};
    }

private:
    friend class CoroutineBody;

    const Plugin* home_ = nullptr;  // The plugin whose member function this is, or null.
    Location location_;
    std::optional<Wait> wait_;
    Task* inner_ = nullptr;
    std::exception_ptr failure_;
};

namespace detail {

template <class Function>
Task call_and_keep(Function function) {
    co_await function();
}

template <class... Parts>
std::vector<Wait> wait_list(Parts&&... parts) {
    std::vector<Wait> list;
    list.reserve(sizeof...(parts));
    (list.emplace_back(std::forward<Parts>(parts)), ...);
    return list;
}

}  // namespace detail

template <class Function>
    requires std::same_as<std::invoke_result_t<Function&>, Task>
Wait::Wait(Function function) : Wait(detail::call_and_keep(std::move(function))) {}

// With Timing::game, a task never resumes from the next three waits while the game is paused. It resumes
// after the frame's fixed steps and before on_update.

/// Waits for that many seconds. A wait of 0 seconds ends the next time that the clock advances.
Wait wait(float seconds, Timing timing = Timing::game);

/// Waits until World::frame() has increased by `count`.
Wait wait_frames(int count = 1, Timing timing = Timing::game);

/// Waits until `condition` returns true. It is called immediately, and then once in each frame.
Wait wait_until(std::function<bool()> condition, Timing timing = Timing::game);

/// Waits for the next fixed step, and resumes before that step's on_fixed_update calls.
Wait wait_fixed_step();

/// Waits for an event that Plugin::listen() would receive, and for which `filter` returns true. The task
/// resumes immediately, as a listener does, and `co_await` gives a copy of the event.
template <class Event, std::predicate<const Event&> Filter>
WaitWithResult<Event> wait_for(Filter filter) {
    auto result = std::make_shared<std::optional<Event>>();
    auto take = detail::handler_of<Event>([result, filter = std::move(filter)](const Event& event) mutable {
        if (filter(event)) {
            result->emplace(event);
        }
    });
    auto accept = [result, take = std::move(take)](const AnyEvent& event) {
        take(event);
        return result->has_value();
    };
    return {Wait::Event{std::string{type_name<Event>}, &typeid(Event), std::move(accept)}, std::move(result)};
}

/// Waits for the next event of that type.
template <class Event>
WaitWithResult<Event> wait_for() {
    return wait_for<Event>([](const Event& /*event*/) { return true; });
}

/// Runs several tasks, tweens or other waits at the same time, and waits until all of them have ended.
Wait wait_all(std::vector<Wait> parts);

template <std::convertible_to<Wait>... Parts>
Wait wait_all(Parts&&... parts) {
    return wait_all(detail::wait_list(std::forward<Parts>(parts)...));
}

/// Runs several tasks, tweens or other waits at the same time, and waits until one of them has ended.
/// `co_await` gives its index. The others are cancelled, except those that were given as a Subscription.
///
///     if (co_await tenon::wait_any(tenon::wait_for<Answer>(), tenon::wait(5)) == 1) { /* It timed out. */ }
WaitWithResult<std::size_t> wait_any(std::vector<Wait> parts);

template <std::convertible_to<Wait>... Parts>
WaitWithResult<std::size_t> wait_any(Parts&&... parts) {
    return wait_any(detail::wait_list(std::forward<Parts>(parts)...));
}

}  // namespace tenon
