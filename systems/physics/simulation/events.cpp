#include "physics/simulation/events.hpp"

#include "physics/bodies/ownership.hpp"

#include <tenon/plugin_access.hpp>
#include <tenon/text.hpp>

namespace tenon {

PhysicsEvents::PhysicsEvents(World& world, Bodies& bodies, const IgnoredPairs& ignored,
                             const PhysicsSettings& settings, ProblemLog& problems)
    : world_(&world), bodies_(&bodies), ignored_(&ignored), settings_(&settings), problems_(&problems) {}

void PhysicsEvents::forget(const Plugin& owner) {
    for (const auto& subscriber : subscribers_) {
        subscriber->owner = subscriber->owner == &owner ? nullptr : subscriber->owner;
    }
}

PhysicsSubscription PhysicsEvents::subscribe(Plugin& owner, PhysicsHandlers handlers) {
    if (!is_delivering_) {
        std::erase_if(subscribers_, [](const auto& subscriber) { return subscriber->owner == nullptr; });
    }
    const PhysicsSubscription id{++last_subscription_};
    if (PluginAccess::is_attached(owner)) {
        subscribers_.push_back(std::make_unique<Subscriber>(id, &owner, std::move(handlers)));
    }
    return id;
}

void PhysicsEvents::unsubscribe(PhysicsSubscription subscription) {
    if (const auto found = std::ranges::find(subscribers_, subscription, &Subscriber::id);
        found != subscribers_.end()) {
        (*found)->owner = nullptr;
    }
}

/// An entity that has become inactive still gets the end event for each begin event that it got.
template <class Call>
void PhysicsEvents::notify_plugins(Body& body, std::string_view callback, const Call& call) {
    if (body.callbacks_revision == world_->structure_revision() && !body.has_callbacks) {
        return;
    }
    std::vector<Plugin*> listeners = PluginAccess::plugins_of(body.entity);
    std::erase_if(listeners,
                  [](const Plugin* plugin) { return !PluginAccess::type_of(*plugin).hears_physics; });
    body.has_callbacks = !listeners.empty();
    body.callbacks_revision = world_->structure_revision();
    for (Plugin* plugin : listeners) {
        if (PluginAccess::has_started(*plugin) && plugin->enabled()) {
            PluginAccess::call(*plugin, callback, [&] { call(*plugin); });
        }
    }
}

template <class Handler, class Argument>
void PhysicsEvents::notify_subscribers(Handler PhysicsHandlers::* handler, std::string_view callback,
                                       const Argument& argument) {
    // NOLINTNEXTLINE(modernize-loop-convert): a handler may subscribe more
    for (std::size_t index = 0, count = subscribers_.size(); index < count; ++index) {
        const Subscriber& subscriber = *subscribers_[index];
        const Handler& function = subscriber.handlers.*handler;
        if (subscriber.owner != nullptr && function && PluginAccess::is_active(*subscriber.owner)) {
            PluginAccess::call(*subscriber.owner, callback, [&] { function(argument); });
        }
    }
}

void PhysicsEvents::deliver(const StepReport& report) {
    std::erase_if(subscribers_, [](const auto& subscriber) { return subscriber->owner == nullptr; });
    const std::uint64_t dropped_before = dropped_;
    dropped_ += report.dropped_events;
    events_left_ = settings_->max_events;
    is_delivering_ = true;
    for (const BodyEvent& event : report.events) {
        using enum BodyEvent::Kind;
        if (event.kind == entered || event.kind == exited) {
            deliver_trigger(event);
        } else if (event.kind == slept || event.kind == woke) {
            deliver_sleep(event);
        } else {
            deliver_contact(event);
        }
    }
    for (const auto& [trigger, visitor] : std::exchange(assumed_inside_, {})) {
        deliver_trigger({.kind = BodyEvent::Kind::exited, .a = trigger, .b = visitor});
    }
    is_delivering_ = false;

    // Warn each time the count gains a digit, so that a steady loss neither floods the log nor goes
    // unnoticed.
    if (dropped_ > 0 && (dropped_before == 0 || concat(dropped_).size() > concat(dropped_before).size())) {
        problems_->warning({}, concat(counted(dropped_, "physics event has", "physics events have"),
                                      " been dropped so far, because a step had more than the ",
                                      settings_->max_events, " that max_events allows; raise that setting"));
    }
}

void PhysicsEvents::assume_inside(Entity trigger, Entity visitor) {
    Body* const zone = bodies_->find(trigger, BodyRole::trigger);
    const Body* const inside = bodies_->find(visitor);
    if (zone != nullptr && inside != nullptr && assumed_inside_.emplace(zone->id, inside->id).second) {
        zone->visitors.push_back(inside->id);
    }
}

bool PhysicsEvents::admits(const Body& one, const Body& other) {
    const auto is_there = [](const Body& body) {
        return body.serial != 0 && (body.entity == Entity{} || is_active_entity(body.entity));
    };
    if (!is_there(one) || !is_there(other)) {
        return false;
    }
    if (events_left_ == 0) {
        ++dropped_;
        return false;
    }
    --events_left_;
    return true;
}

void PhysicsEvents::deliver_contact(const BodyEvent& event) {
    Body& a = (*bodies_)[event.a];
    Body& b = (*bodies_)[event.b];
    const auto tell = [&](std::string_view callback, void (Plugin::*member)(const Contact&), auto handler,
                          const Contact& contact) {
        const auto call = [&](Plugin& plugin) { (plugin.*member)(contact); };
        notify_plugins(a, callback, call);
        notify_plugins(b, callback, call);
        notify_subscribers(handler, callback, contact);
    };
    if (event.kind == BodyEvent::Kind::ended) {
        if (skipped_contacts_.erase(std::minmax(event.a, event.b)) == 0) {
            tell("on_contact_ended", &Plugin::on_contact_ended, &PhysicsHandlers::contact_ended,
                 {.a = a.entity, .b = b.entity});
        }
        return;
    }
    const bool began = event.kind == BodyEvent::Kind::began;
    if (!admits(a, b)) {
        if (began) {
            skipped_contacts_.insert(std::minmax(event.a, event.b));
        }
        return;
    }
    const Contact contact{.a = a.entity,
                          .b = b.entity,
                          .collider_a = a.part(event.part_a),
                          .collider_b = b.part(event.part_b),
                          .point = event.point,
                          .normal = event.normal,
                          .speed = event.speed,
                          .impulse = event.impulse};
    if (began) {
        tell("on_contact_began", &Plugin::on_contact_began, &PhysicsHandlers::contact_began, contact);
    } else {
        tell("on_contact_persisted", &Plugin::on_contact_persisted, &PhysicsHandlers::contact_persisted,
             contact);
    }
}

void PhysicsEvents::deliver_trigger(const BodyEvent& event) {
    Body& trigger = (*bodies_)[event.a];
    Body& visitor = (*bodies_)[event.b];
    const TriggerEvent told{.trigger = trigger.entity, .visitor = visitor.entity};
    const auto tell = [&](std::string_view callback, void (Plugin::*member)(const TriggerEvent&),
                          auto handler) {
        const auto call = [&](Plugin& plugin) { (plugin.*member)(told); };
        notify_plugins(trigger, callback, call);
        notify_plugins(visitor, callback, call);
        notify_subscribers(handler, callback, told);
    };
    if (event.kind == BodyEvent::Kind::exited) {
        if (std::erase(trigger.visitors, event.b) > 0) {
            tell("on_trigger_exited", &Plugin::on_trigger_exited, &PhysicsHandlers::trigger_exited);
        }
        return;
    }
    const Entity carrier = body_or_self(trigger.entity);
    if (assumed_inside_.erase({event.a, event.b}) == 0 && carrier != visitor.entity &&
        !ignored_->contains(carrier, visitor.entity) && admits(trigger, visitor)) {
        trigger.visitors.push_back(event.b);
        tell("on_trigger_entered", &Plugin::on_trigger_entered, &PhysicsHandlers::trigger_entered);
    }
}

void PhysicsEvents::deliver_sleep(const BodyEvent& event) {
    Body& body = (*bodies_)[event.a];
    const Entity entity = body.entity;
    if (!entity) {
        return;
    }
    if (event.kind == BodyEvent::Kind::slept) {
        notify_plugins(body, "on_sleep", [](Plugin& plugin) { plugin.on_sleep(); });
        notify_subscribers(&PhysicsHandlers::slept, "on_sleep", entity);
    } else {
        notify_plugins(body, "on_wake", [](Plugin& plugin) { plugin.on_wake(); });
        notify_subscribers(&PhysicsHandlers::woke, "on_wake", entity);
    }
}

}  // namespace tenon
