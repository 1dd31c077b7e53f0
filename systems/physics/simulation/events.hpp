// Sends a step's physics events to components and subscribers.
#pragma once

#include "physics/simulation/ignored_pairs.hpp"

#include <tenon/physics.hpp>

#include <set>

namespace tenon {

class PhysicsEvents {
public:
    PhysicsEvents(World& world, Bodies& bodies, const IgnoredPairs& ignored, const PhysicsSettings& settings,
                  ProblemLog& problems);

    PhysicsSubscription subscribe(Plugin& owner, PhysicsHandlers handlers);
    void unsubscribe(PhysicsSubscription subscription);

    /// Ends the subscriptions of a plugin that has been detached.
    void forget(const Plugin& owner);

    /// Sends the events. Handlers may do anything. If they have already removed either body of a begin event,
    /// that event is skipped, and so is its end event.
    void deliver(const StepReport& report);

    /// Treats the visitor's entry as already reported. If the next step does not find it inside, it exits.
    void assume_inside(Entity trigger, Entity visitor);
    void forget_assumptions() { assumed_inside_.clear(); }

    [[nodiscard]] std::uint64_t dropped() const { return dropped_; }

private:
    struct Subscriber {
        PhysicsSubscription id{};
        Plugin* owner = nullptr;  ///< Null after the subscription has ended.
        PhysicsHandlers handlers;
    };

    void deliver_contact(const BodyEvent& event);
    void deliver_trigger(const BodyEvent& event);
    void deliver_sleep(const BodyEvent& event);
    [[nodiscard]] bool admits(const Body& one, const Body& other);

    template <class Call>
    void notify_plugins(Body& body, std::string_view callback, const Call& call);
    template <class Handler, class Argument>
    void notify_subscribers(Handler PhysicsHandlers::* handler, std::string_view callback,
                            const Argument& argument);

    World* world_;
    Bodies* bodies_;
    const IgnoredPairs* ignored_;
    const PhysicsSettings* settings_;
    ProblemLog* problems_;

    // Pointers, so that a subscriber keeps its address while its handler adds more subscribers.
    std::vector<std::unique_ptr<Subscriber>> subscribers_;
    std::uint64_t last_subscription_ = 0;
    bool is_delivering_ = false;

    std::set<std::pair<BodyId, BodyId>> skipped_contacts_;  // The contacts whose begin event was skipped.
    std::set<std::pair<BodyId, BodyId>> assumed_inside_;
    std::uint32_t events_left_ = 0;  // How many more events this step may send.
    std::uint64_t dropped_ = 0;
};

}  // namespace tenon
