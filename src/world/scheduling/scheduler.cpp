#include "world/scheduling/scheduler.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// Allows for rounding errors, so that sixty frames of 1/60 s count as one second.
constexpr double timer_tolerance = 1e-5;

bool can_receive_calls(const Plugin* owner) {
    return owner != nullptr && PluginState::is_on(*owner);
}

/// Returns the event's name without template arguments, which the compiler and RTTI spell differently.
std::string_view list_name(const EventType& event) {
    return std::string_view{event.name}.substr(0, event.name.find('<'));
}

}  // namespace

Subscription Scheduler::add(Entry entry, Entries& list) {
    if (!PluginState::has(*entry.owner, PluginState::attached)) {
        return {};
    }
    entry.id = entry.id != Subscription{} ? entry.id : Subscription{++last_id_};
    PluginState::set(*entry.owner, PluginState::subscribes);
    Entries& own = by_owner_[entry.owner];
    std::erase_if(own, [](const auto& each) { return each->owner == nullptr; });
    return own.emplace_back(list.emplace_back(std::make_shared<Entry>(std::move(entry))))->id;
}

Subscription Scheduler::add_timer(Plugin& owner, double seconds, std::optional<double> period, Timing timing,
                                  std::function<void()> function) {
    return add({.owner = &owner,
                .function = std::move(function),
                .seconds_left = std::fmax(seconds, 0),
                .period = period,
                .timing = timing,
                .from_start = PluginState::has(owner, PluginState::starting),
                .delay = seconds},
               timers_);
}

std::vector<PendingTimer> Scheduler::pending_timers_of(const Plugin& owner) const {
    std::vector<PendingTimer> pending;
    if (const auto own = by_owner_.find(&owner); own != by_owner_.end()) {
        for (const std::shared_ptr<Entry>& entry : own->second) {
            if (entry->owner != nullptr && entry->function && !entry->period) {
                pending.emplace_back(entry->id, entry->function, entry->seconds_left, entry->timing,
                                     entry->from_start, entry->delay);
            }
        }
    }
    return pending;
}

void Scheduler::resume(Plugin& owner, const PendingTimer& timer) {
    add({.id = timer.id,
         .owner = &owner,
         .function = timer.function,
         .seconds_left = timer.seconds_left,
         .timing = timer.timing,
         .from_start = timer.from_start,
         .delay = timer.delay},
        timers_);
}

Subscription Scheduler::add_listener(Plugin& owner, EventType event, EventHandler handler) {
    Entries& list = listeners_[std::string{list_name(event)}];
    return add({.owner = &owner, .event = std::move(event), .handler = std::move(handler)}, list);
}

void Scheduler::cancel(const Plugin& owner, Subscription subscription) {
    if (const auto own = by_owner_.find(&owner); own != by_owner_.end()) {
        if (const auto entry = std::ranges::find(own->second, subscription, &Entry::id);
            entry != own->second.end()) {
            (*entry)->owner = nullptr;
            has_ended_ = true;
        }
    }
}

void Scheduler::destroy_after(Entity entity, double seconds) {
    pending_destroys_.emplace(time_ + std::fmax(seconds, 0), entity);
}

Scheduler::Entries Scheduler::listeners_for(std::span<const EventType> types,
                                            const EntityRecord* target) const {
    Entries found;
    const auto add_from = [&](const Entries& candidates) {
        std::ranges::copy_if(candidates, std::back_inserter(found), [types](const auto& entry) {
            return entry->handler && std::ranges::any_of(types, [&](const EventType& type) {
                       return type.matches(entry->event);
                   });
        });
    };
    if (target != nullptr) {
        for (const Slot& slot : target->slots) {
            if (const auto own = by_owner_.find(slot.plugin); own != by_owner_.end()) {
                add_from(own->second);
            }
        }
        return found;
    }
    for (const EventType& type : types) {
        if (const auto list = listeners_.find(list_name(type)); list != listeners_.end()) {
            add_from(list->second);
        }
    }
    if (types.size() > 1) {  // A base class may have the same name, and so the same list.
        std::ranges::sort(found, {}, &Entry::id);
        found.erase(std::ranges::unique(found).begin(), found.end());
    }
    return found;
}

void Scheduler::deliver(const AnyEvent& event, const EntityRecord* target) {
    std::vector<EventType> script_types;
    std::vector<EventType>& types =
        event.cpp_type != nullptr ? types_of_cpp_events_[event.cpp_type] : script_types;
    if (types.empty()) {
        types = types_of(event);
    }
    // Use a copy, because handlers may add and remove listeners.
    const Entries receivers = listeners_for(types, target);
    const int depth = delivery_depth_++;
    for (const std::shared_ptr<Entry>& listener : receivers) {
        if (can_receive_calls(listener->owner)) {
            changes_->will_change(PluginState::record(*listener->owner));
            calls_->call(*listener->owner, concat("its handler of ", event.name), [&] {
                if (constexpr int deepest = 48; depth >= deepest) {
                    throw std::runtime_error{"event handlers are calling each other in an infinite loop"};
                }
                listener->handler(event);
            });
        }
    }
    delivery_depth_ = depth;
}

void Scheduler::advance(double game_seconds, double real_seconds) {
    Entries due;
    for (const std::shared_ptr<Entry>& timer : timers_) {
        const double passed = timer->timing == Timing::game ? game_seconds : real_seconds;
        if (passed > 0 && can_receive_calls(timer->owner)) {
            timer->seconds_left -= passed;
            if (timer->seconds_left <= timer_tolerance) {
                due.push_back(timer);
            }
        }
    }
    time_ += game_seconds;
    std::ranges::stable_sort(due, {}, &Entry::seconds_left);
    for (const std::shared_ptr<Entry>& timer : due) {
        run_timer(*timer);
    }
    std::vector<Entity> gone;
    while (!pending_destroys_.empty() && pending_destroys_.begin()->first <= time_ + timer_tolerance) {
        gone.push_back(pending_destroys_.extract(pending_destroys_.begin()).mapped());
    }
    std::ranges::for_each(gone, &Entity::destroy);
}

void Scheduler::run_timer(Entry& timer) {
    constexpr double shortest_period = 0.001;  // A timer with a shorter period runs once per frame.
    while (can_receive_calls(timer.owner) && timer.seconds_left <= timer_tolerance) {
        const bool returned = calls_->call(*timer.owner, "a timer", timer.function);
        if (!returned || !timer.period) {
            timer.owner = nullptr;
            has_ended_ = true;
        } else if (*timer.period >= shortest_period) {
            timer.seconds_left += *timer.period;
        } else {
            timer.seconds_left = 0;
            return;
        }
    }
}

void Scheduler::end_all_of(const Plugin& owner) {
    if (const auto own = by_owner_.extract(&owner)) {
        for (const std::shared_ptr<Entry>& entry : own.mapped()) {
            entry->owner = nullptr;
        }
        has_ended_ = true;
    }
}

void Scheduler::collect() {
    if (!std::exchange(has_ended_, false)) {
        return;
    }
    const auto has_ended = [](const auto& entry) { return entry->owner == nullptr; };
    std::erase_if(timers_, has_ended);
    for (Entries& list : std::views::values(listeners_)) {
        std::erase_if(list, has_ended);
    }
}

}  // namespace tenon
