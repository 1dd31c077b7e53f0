// Implements the public Task and Wait classes.
#include <tenon/levels.hpp>
#include <tenon/task.hpp>

#include <ranges>
#include <stdexcept>

namespace tenon {

/// Runs a C++ coroutine, and the coroutines that it waits for in turn.
class CoroutineBody final : public detail::TaskBody {
public:
    explicit CoroutineBody(Task task) : outermost_(std::move(task)) {
        if (!outermost_.handle_) {
            throw std::logic_error{"this Task has already been started"};
        }
        stack_.push_back(outermost_.handle_);
    }

    std::optional<Wait> resume(const Plugin& owner) override {
        while (true) {
            const Handle handle = stack_.back();
            Task::Promise& promise = handle.promise();
            is_running_ = true;
            handle.resume();
            is_running_ = false;
            location_ = promise.location_.line() != 0 ? promise.location_ : location_;
            if (handle.done() && stack_.size() > 1) {
                stack_.pop_back();
            } else if (handle.done()) {
                if (promise.failure_) {
                    std::rethrow_exception(promise.failure_);
                }
                return std::nullopt;
            } else if (Task* const inner = std::exchange(promise.inner_, nullptr); inner == nullptr) {
                return std::exchange(promise.wait_, std::nullopt);
            } else if (!enter(*inner, owner)) {
                return Wait{std::move(*inner)};
            }
        }
    }

    void close() override {
        if (is_running_) {
            outermost_.handle_ = {};  // The code crashed, so it is unknown which of its variables exist.
        }
        const Task destroyed = std::move(outermost_);
    }

    [[nodiscard]] detail::TaskLocation location() const override {
        return {location_.file_name(), static_cast<int>(location_.line())};
    }

    [[nodiscard]] const Plugin* home() const override { return outermost_.handle_.promise().home_; }

    [[nodiscard]] bool is_outdated(const std::function<bool(const void*)>& is_replaced) const override {
        // The file's name is stored in the same library as the code.
        return std::ranges::any_of(
            stack_, [&](Handle each) { return is_replaced(each.promise().location_.file_name()); });
    }

private:
    using Handle = std::coroutine_handle<Task::Promise>;

    /// Continues in the inner task. Returns false if that belongs to another plugin.
    bool enter(const Task& inner, const Plugin& owner) {
        if (constexpr std::size_t deepest = 1000; stack_.size() >= deepest) {
            throw std::runtime_error{"tasks are waiting for each other more than 1,000 levels deep"};
        }
        const Plugin* const home = inner.handle_ ? inner.handle_.promise().home_ : nullptr;
        if (!inner.handle_ || (home != nullptr && home != &owner)) {
            return false;
        }
        stack_.push_back(inner.handle_);
        return true;
    }

    Task outermost_;
    std::vector<Handle> stack_;
    std::source_location location_;
    bool is_running_ = false;
};

Task::~Task() {
    if (handle_) {
        handle_.destroy();
    }
}

Wait::Wait(Goal what) : goal(std::move(what)) {}
Wait::Wait(Task task) : goal(std::make_unique<CoroutineBody>(std::move(task))) {}
Wait::Wait(Tween tween) : goal(std::make_unique<Tween>(std::move(tween))) {}
Wait::Wait(Subscription running) : goal(running) {}
Wait::Wait(Wait&& other) noexcept = default;
Wait& Wait::operator=(Wait&& other) noexcept = default;
Wait::~Wait() = default;

Wait wait(float seconds, Timing timing) {
    return Wait{Wait::Delay{.amount = seconds, .timing = timing}};
}

Wait wait_frames(int count, Timing timing) {
    return Wait{Wait::Delay{static_cast<double>(count), Wait::Delay::Unit::frames, timing}};
}

Wait wait_fixed_step() {
    return Wait{Wait::Delay{1, Wait::Delay::Unit::fixed_steps}};
}

Wait wait_until(std::function<bool()> condition, Timing timing) {
    return Wait{
        Wait::Until{[condition = std::move(condition)](const World&) { return condition(); }, timing}};
}

Wait wait_for_level() {
    return Wait{Wait::Until{[](const World& world) { return !world.levels().loading(); }, Timing::real}};
}

Wait wait_all(std::vector<Wait> parts) {
    return Wait{Wait::Group{.parts = std::move(parts)}};
}

WaitWithResult<std::size_t> wait_any(std::vector<Wait> parts) {
    if (parts.empty()) {
        throw std::invalid_argument{"wait_any needs at least one thing to wait for"};
    }
    auto first = std::make_shared<std::optional<std::size_t>>();
    return {Wait::Group{std::move(parts), [first](std::size_t index) { *first = index; }}, first};
}

}  // namespace tenon
