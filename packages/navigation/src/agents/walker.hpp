// Connects one NavAgent to its place in a crowd: it plans the routes, crosses the links and moves the entity.
#pragma once

#include "agents/crowd.hpp"
#include "mesh/mesh_queries.hpp"

#include <tenon/components/character_controller.hpp>
#include <tenon/navigation/nav_agent.hpp>

#include <variant>

namespace tenon::navigation {

using AgentEvent = std::variant<NavArrived, NavUnreachable, NavLinkEntered, NavLinkExited>;
using AgentEvents = std::vector<std::pair<Entity, AgentEvent>>;

class Walker {
public:
    /// The slot is the walker's until it is destroyed.
    Walker(const NavAgent& agent, Crowd& crowd, int slot, std::uint8_t filter);
    Walker(const Walker&) = delete;
    Walker& operator=(const Walker&) = delete;
    ~Walker();

    [[nodiscard]] Entity entity() const { return entity_; }
    [[nodiscard]] Crowd& crowd() const { return *crowd_; }
    [[nodiscard]] int slot() const { return slot_; }
    [[nodiscard]] const NavFilter& filter() const { return filter_; }
    [[nodiscard]] Bystander as_bystander() const;

    // The calls of one step, in order. The component is valid throughout, because no game code runs in
    // between.

    /// Passes the component's changes to the crowd.
    void prepare(NavAgent& agent);
    [[nodiscard]] bool needs_plan() const;
    /// Returns how many nodes it has searched.
    int plan(AgentEvents& events);
    /// For an agent that must wait for its plan. If it is standing, it sets out on a rough route.
    void set_out();
    /// Moves the entity as the crowd has moved the agent.
    void move(float seconds, AgentEvents& events);

    /// Shows the entity between its last two steps.
    void interpolate(float share);

    /// For an agent that has no crowd.
    static void strand(NavAgent& agent, AgentEvents& events);
    /// Stops the controller that the agent was steering.
    void let_go() const;

private:
    /// The part of a route that the corridor holds.
    struct Leg {
        Vec3 end{0};
        bool is_last = true;
        Entity link{};  // The link that begins at its end.
        Vec3 link_end{0};
    };

    [[nodiscard]] dtCrowdAgent& member() const { return (*crowd_)[slot_]; }
    [[nodiscard]] float origin_height() const;
    [[nodiscard]] float stopping_distance() const;
    void note_progress(float seconds, AgentEvents& events);
    void follow_entity();
    void follow_goal();
    void start_leg(const Route& route);
    [[nodiscard]] bool is_at_end_of_leg() const;
    [[nodiscard]] bool touches_arrived_neighbour() const;
    void end_leg(AgentEvents& events);
    void cross(float seconds, AgentEvents& events);
    void walk(float seconds);
    void put_at(const Vec3& feet);
    void turn(const Vec3& direction, float seconds);
    static void report(NavAgent& agent, NavAgent::Status status, AgentEvents& events);

    Entity entity_;
    Crowd* crowd_;
    int slot_;
    NavFilter filter_;
    NavAgent* agent_ = nullptr;
    CharacterController* controller_ = nullptr;

    std::optional<Leg> leg_;
    bool has_new_goal_ = true;
    std::uint64_t planned_revision_ = 0;
    std::optional<Vec3> written_;  // The entity's position, as the walker last left it.
    Vec3 feet_{0};
    Vec3 last_feet_{0};
    float height_ = 0;
    Vec3 last_progress_{0};
    float seconds_blocked_ = 0;
    bool is_steering_ = false;
    bool rests_at_goal_ = false;
    Vec3 resting_goal_{0};
};

}  // namespace tenon::navigation
