#include "world/scheduling/named_timers.hpp"

#include <tenon/text.hpp>

#include <cmath>
#include <ranges>

namespace tenon {
namespace {

[[noreturn]] void refuse_unknown_call(const RegisteredType& type, std::string_view call) {
    std::vector<std::string_view> names{std::from_range,
                                        std::views::transform(type.functions, &FunctionType::name)};
    names.append_range(std::views::transform(type.actions, &TypeHints::Action::name));
    names.append_range(std::views::transform(type.methods, &TypeHints::Action::name));
    throw CallError{
        concat(type.schema->name, " has no action or function ", quote(call), did_you_mean(call, names))};
}

}  // namespace

std::function<void()> NamedTimers::bind_call(Plugin& owner, const NamedTimer& timer) const {
    const RegisteredType& type = store_->type_of(owner);
    const std::string& call = timer.call();
    if (const auto function = std::ranges::find(type.functions, call, &FunctionType::name);
        function != type.functions.end()) {
        ValueCall{owner, *function, timer.arguments, neutral_scene(owner)}.check_arguments();
        // Keep the index, because a reload of other types replaces the registry.
        return [this, &owner, index = static_cast<std::size_t>(function - type.functions.begin()), timer] {
            const auto called = call_with_values(owner, store_->type_of(owner).functions[index],
                                                 timer.arguments, neutral_scene(owner));
            if (!called) {
                owner.log_error(concat("the timer ", quote(timer.name), ' ', called.error()));
            }
        };
    }
    for (const std::vector<TypeHints::Action>* actions : {&type.actions, &type.methods}) {
        if (const auto action = std::ranges::find(*actions, call, &TypeHints::Action::name);
            action != actions->end()) {
            if (!timer.arguments.empty()) {
                throw CallError{
                    concat(quote(call), " is not declared as a function, so it takes no arguments")};
            }
            return [&owner, run = action->run] { run(owner); };
        }
    }
    refuse_unknown_call(type, call);
}

void NamedTimers::start(Plugin& owner, NamedTimer timer) {
    double seconds_left = std::fmax(timer.seconds, 0);
    // A hot reload runs on_start again, which must not restart a timer that it started the first time.
    if (const Entry* running = find(owner, timer.name);
        running != nullptr && owner.reloading() && running->timer.seconds == timer.seconds) {
        seconds_left = running->countdown->time_left();
    }
    run_from(owner, std::move(timer), seconds_left);
}

void NamedTimers::adopt(Plugin& owner, RunningNamedTimer running) {
    static_cast<void>(bind_call(owner, running.timer));
    const bool was_attached = PluginState::has(owner, PluginState::attached);
    PluginState::set(owner, PluginState::attached);
    run_from(owner, std::move(running.timer), running.seconds_left);
    PluginState::set(owner, PluginState::attached, was_attached);
}

void NamedTimers::run_from(Plugin& owner, NamedTimer timer, double seconds_left) {
    TimerSettings settings{.clock = seconds_of(timer.options.timing),
                           .delay = timer.seconds,
                           .period =
                               timer.options.repeats ? std::optional<double>{timer.seconds} : std::nullopt,
                           .is_named = true};
    settings.function = [this, &owner, name = timer.name, repeats = timer.options.repeats,
                         call = bind_call(owner, timer)] {
        if (!repeats) {
            stop(owner, name);
        }
        call();
    };
    stop(owner, timer.name);
    std::shared_ptr<Timer> countdown = timers_->resume(owner, std::move(settings), seconds_left);
    if (!countdown->has_ended()) {
        Entry& entry = by_owner_[&owner][timer.name];
        entry = {.timer = std::move(timer), .countdown = std::move(countdown)};
    }
}

const NamedTimers::Entry* NamedTimers::find(const Plugin& owner, std::string_view name) const {
    const auto own = by_owner_.find(&owner);
    if (own == by_owner_.end()) {
        return nullptr;
    }
    const auto found = own->second.find(name);
    return found != own->second.end() ? &found->second : nullptr;
}

void NamedTimers::stop(const Plugin& owner, std::string_view name) {
    if (const Entry* entry = find(owner, name)) {
        activities_->cancel(*entry->countdown);
        by_owner_.at(&owner).erase(std::string{name});
    }
}

std::optional<double> NamedTimers::seconds_left(const Plugin& owner, std::string_view name) const {
    const Entry* entry = find(owner, name);
    return entry != nullptr ? std::optional{std::fmax(entry->countdown->time_left(), 0)} : std::nullopt;
}

std::vector<RunningNamedTimer> NamedTimers::running_timers_of(const Plugin& owner) const {
    std::vector<RunningNamedTimer> running;
    if (const auto own = by_owner_.find(&owner); own != by_owner_.end()) {
        for (const Entry& entry : std::views::values(own->second)) {
            running.emplace_back(entry.timer, entry.countdown->time_left());
        }
    }
    return running;
}

}  // namespace tenon
