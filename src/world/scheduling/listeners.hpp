// A world's event listeners, including those of tasks that wait for an event.
#pragma once

#include "world/calls/plugin_calls.hpp"
#include "world/scheduling/activities.hpp"
#include "world/types/event_type.hpp"

#include <span>

namespace tenon {

class Listeners {
public:
    /// Handles an event, and returns whether the listener is done.
    using Handler = std::function<bool(const AnyEvent&)>;

    Listeners(Activities& activities, ChangeTracker& changes, PluginCalls& calls)
        : activities_(&activities), changes_(&changes), calls_(&calls) {}

    Subscription start(Plugin& owner, EventType event, Handler handler,
                       std::shared_ptr<Activity> parent = {});

    /// Delivers the event to the listeners on `target`, or to all listeners if that is null. Afterwards, the
    /// caller must start any plugins that the handlers added.
    void deliver(const AnyEvent& event, const EntityRecord* target);

private:
    class EventListener;
    using List = std::map<Subscription, EventListener*>;

    [[nodiscard]] std::vector<std::shared_ptr<EventListener>> listeners_for(std::span<const EventType> types,
                                                                            const EntityRecord* target) const;

    Activities* activities_;
    ChangeTracker* changes_;
    PluginCalls* calls_;
    std::map<std::string, List, std::less<>> by_event_;
    std::unordered_map<const Plugin*, List> by_owner_;
    std::unordered_map<const std::type_info*, std::vector<EventType>> types_of_cpp_events_;
    int delivery_depth_ = 0;
};

}  // namespace tenon
