// Tells components and subscribers what happened in a step.
#pragma once

#include "physics/simulation/ignored_pairs.hpp"

#include <tenon/physics.hpp>

#include <set>

namespace tenon {

class PhysicsEvents {
public:
    PhysicsEvents(World& world, Bodies& bodies, const IgnoredPairs& ignored, const PhysicsSettings& settings,
                  Complaints& complaints);

    PhysicsSubscription subscribe(Plugin& owner, PhysicsHandlers handlers);
    void unsubscribe(PhysicsSubscription subscription);

    /// Ends the subscriptions of a plugin that has been detached.
    void forget(const Plugin& owner);

    /// Handlers may do anything. A beginning is left out if they have taken either side away by then, and so
    /// is its end.
    void deliver(const StepReport& report);

    [[nodiscard]] std::uint64_t dropped() const { return dropped_; }

private:
    struct Subscriber {
        PhysicsSubscription id{};
        Plugin* owner = nullptr;  ///< Null once it has ended.
        PhysicsHandlers handlers;
    };

    void deliver_contact(const BodyEvent& event);
    void deliver_trigger(const BodyEvent& event);
    void deliver_sleep(const BodyEvent& event);
    [[nodiscard]] bool admits(const Body& one, const Body& other);

    template <class Call>
    void tell_plugins(Body& body, std::string_view callback, const Call& call);
    template <class Handler, class Argument>
    void tell_subscribers(Handler PhysicsHandlers::* handler, std::string_view callback,
                          const Argument& argument);

    World* world_;
    Bodies* bodies_;
    const IgnoredPairs* ignored_;
    const PhysicsSettings* settings_;
    Complaints* complaints_;

    std::vector<std::unique_ptr<Subscriber>>
        subscribers_;  // Each stays put while its handler subscribes more.
    std::uint64_t last_subscription_ = 0;
    bool is_delivering_ = false;

    std::set<std::pair<BodyId, BodyId>> untold_;  // Contacts whose beginning was left out.
    std::uint32_t room_ = 0;                      // For more events in this step.
    std::uint64_t dropped_ = 0;
};

}  // namespace tenon
