// Keeps a backend's bodies in sync with a world during play. It learns about changes from a change feed, so a
// static or sleeping body costs it nothing.
#pragma once

#include "physics/bodies/environment_bodies.hpp"
#include "physics/bodies/joints.hpp"
#include "physics/bodies/ownership.hpp"
#include "physics/bodies/soft_bodies.hpp"
#include "physics/simulation/events.hpp"
#include "physics/simulation/simulation.hpp"

namespace tenon {

class PhysicsCoordinator {
public:
    /// `settings` must outlive the coordinator. The backend is created when something first needs it.
    PhysicsCoordinator(World& world, const PhysicsSettings& settings);
    PhysicsCoordinator(const PhysicsCoordinator&) = delete;
    PhysicsCoordinator& operator=(const PhysicsCoordinator&) = delete;
    ~PhysicsCoordinator() = default;

    // The phases of a frame, which PhysicsSystem calls.

    /// Replaces the entities' interpolated poses with their exact poses.
    void begin_frame();

    /// Sends the world's changes to the backend, and moves dynamic bodies back if their parents moved.
    void follow_world();
    void follow_models();  ///< Rebuilds the mesh and convex hull colliders, if a model has changed.

    /// Call this before the fixed updates.
    void begin_step();

    /// Call this after the fixed updates. Applies the world's changes, simulates, moves the entities, and
    /// sends the events.
    void step(float seconds);

    /// Interpolates the moving bodies to the fraction `share` of the last step, until the next frame. Call
    /// follow_world() first.
    void show_between_steps(float share);

    // These functions are for use during callbacks.

    /// Like follow_world(), so that a query, force or impulse sees the latest changes that code made to the
    /// bodies.
    void catch_up() { catch_up(mover_, true); }

    /// Calls `move`, and teleports the bodies that it moves.
    void teleport(const std::function<void()>& move);

    /// Returns the current interpolation fraction, or 1 if the entities have their exact poses.
    [[nodiscard]] float shown_share() const { return shown_share_.value_or(1); }

    [[nodiscard]] ProblemLog& problems() { return problems_; }
    [[nodiscard]] Bodies& bodies() { return bodies_; }
    [[nodiscard]] Simulation& simulation() { return simulation_; }
    [[nodiscard]] Joints& joints() { return joints_; }
    [[nodiscard]] SoftBodies& soft_bodies() { return soft_bodies_; }
    [[nodiscard]] EnvironmentBodies& environment() { return environment_; }
    [[nodiscard]] IgnoredPairs& ignored_pairs() { return ignored_pairs_; }
    [[nodiscard]] PhysicsEvents& events() { return events_; }

private:
    /// An entity with a RigidBody, a CharacterController or a Collider.
    struct Tracked {
        std::vector<Entity> parts;                 ///< The entities whose colliders form its solid body.
        std::vector<Entity> triggers;              ///< The triggers that take their layer and mask from it.
        std::pair<int, LayerMask> layer_and_mask;  ///< The layer and mask that those triggers last took.
        Entity owner;                              ///< The entity whose `parts` include this one.
        bool queued = false;
        bool edited = false;
    };

    void catch_up(Mover mover, bool code_is_running);
    void show(float share);
    void restore_exact_poses();
    void notice(const EntityChange& change, Mover mover);
    void enqueue(Entity entity, bool edited);
    void refresh(Entity entity, Mover mover);
    void rebuild(Entity entity, Tracked& tracked);
    void rebuild_solid(Entity entity, const Tracked& tracked, const Placement& placement);
    void assign_parts(Entity owner, Tracked& tracked, std::vector<Entity> parts);
    void assign_triggers(Entity owner, Tracked& tracked, std::vector<Entity> triggers);
    void define(Entity entity, BodyReading reading, const Placement& placement);
    void remove(Entity entity, BodyRole role);
    void switch_backend();

    World* world_;
    std::uint64_t content_revision_;
    ChangeFeed feed_;
    ProblemLog problems_;
    BodyReader reader_;
    Bodies bodies_;
    Simulation simulation_;
    Joints joints_{bodies_, problems_};
    SoftBodies soft_bodies_{*world_, bodies_, problems_};
    EnvironmentBodies environment_{bodies_, problems_};
    IgnoredPairs ignored_pairs_{bodies_};
    PhysicsEvents events_;
    Interpolation interpolation_;

    Mover mover_ = Mover::code;  // The cause to which moves by the running code are attributed.
    std::optional<float> shown_share_;
    std::unordered_map<Entity, Tracked> tracked_;
    BodyFinder finder_;           // A cache for one round of catch_up().
    WorldPlacements placements_;  // Also a cache for one round of catch_up().
    std::vector<Entity> queue_;

    // The entities whose edits were taken from the feed during a callback. The code may still hold the
    // component pointer and write again.
    std::vector<Entity> edits_to_recheck_;
};

}  // namespace tenon
