#include "world/scheduling/listeners.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

/// Returns the event's name without template arguments, which the compiler and RTTI spell differently.
std::string_view list_name(const EventType& event) {
    return std::string_view{event.name}.substr(0, event.name.find('<'));
}

}  // namespace

class Listeners::EventListener final : public Activity {
public:
    EventListener(Listeners& listeners, EventType type, Handler function)
        : event(std::move(type)), handler(std::move(function)), listeners_(&listeners) {}

    using Activity::shared;

    const EventType event;
    const Handler handler;

private:
    void stop() override {
        listeners_->by_event_.find(list_name(event))->second.erase(id());
        List& own = listeners_->by_owner_.at(&owner());
        own.erase(id());
        if (own.empty()) {
            listeners_->by_owner_.erase(&owner());
        }
    }

    Listeners* listeners_;
};

Subscription Listeners::start(Plugin& owner, EventType event, Handler handler,
                              std::shared_ptr<Activity> parent) {
    const auto listener = std::make_shared<EventListener>(*this, std::move(event), std::move(handler));
    listener->parent = std::move(parent);
    const Subscription id = activities_->add(owner, listener);
    if (id != Subscription{}) {
        by_event_[std::string{list_name(listener->event)}].emplace(id, listener.get());
        by_owner_[&owner].emplace(id, listener.get());
    }
    return id;
}

std::vector<std::shared_ptr<Listeners::EventListener>>
Listeners::listeners_for(std::span<const EventType> types, const EntityRecord* target) const {
    std::vector<std::shared_ptr<EventListener>> found;
    const auto add_from = [&](const List& candidates) {
        for (EventListener* listener : std::views::values(candidates)) {
            if (std::ranges::any_of(types,
                                    [&](const EventType& type) { return type.matches(listener->event); })) {
                found.push_back(listener->shared());
            }
        }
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
        if (const auto list = by_event_.find(list_name(type)); list != by_event_.end()) {
            add_from(list->second);
        }
    }
    if (types.size() > 1) {  // A base class may have the same name, and so the same list.
        std::ranges::sort(found, {}, &EventListener::id);
        found.erase(std::ranges::unique(found).begin(), found.end());
    }
    return found;
}

void Listeners::deliver(const AnyEvent& event, const EntityRecord* target) {
    std::vector<EventType> script_types;
    std::vector<EventType>& types =
        event.cpp_type != nullptr ? types_of_cpp_events_[event.cpp_type] : script_types;
    if (types.empty()) {
        types = types_of(event);
    }
    // Use a copy, because handlers may add and remove listeners.
    const std::vector<std::shared_ptr<EventListener>> receivers = listeners_for(types, target);
    const int depth = delivery_depth_++;
    for (const std::shared_ptr<EventListener>& listener : receivers) {
        if (!listener->can_run()) {
            continue;
        }
        changes_->will_change(PluginState::record(listener->owner()));
        bool is_done = false;
        calls_->call(listener->owner(), concat("its handler of ", event.name), [&] {
            if (constexpr int deepest = 48; depth >= deepest) {
                throw std::runtime_error{"event handlers are calling each other in an infinite loop"};
            }
            is_done = listener->handler(event);
        });
        if (is_done) {
            activities_->finish(*listener);
        }
    }
    delivery_depth_ = depth;
}

}  // namespace tenon
