// Keeps a backend's bodies in step with a playing world. It hears of changes through a feed, so a body that
// is static or asleep costs it nothing.
#pragma once

#include "physics/bodies/joints.hpp"
#include "physics/bodies/ownership.hpp"
#include "physics/bodies/slabs.hpp"
#include "physics/bodies/soft_bodies.hpp"
#include "physics/simulation/events.hpp"
#include "physics/simulation/simulation.hpp"

namespace tenon {

class PhysicsCoordinator {
public:
    /// `settings` must outlive it. The backend is made when something first needs it.
    PhysicsCoordinator(World& world, const PhysicsSettings& settings);
    PhysicsCoordinator(const PhysicsCoordinator&) = delete;
    PhysicsCoordinator& operator=(const PhysicsCoordinator&) = delete;
    ~PhysicsCoordinator() = default;

    // The parts of a frame, which PhysicsSystem calls.

    /// Gives the entities their exact poses back.
    void begin_frame();

    /// Tells the backend what changed, and puts back dynamic bodies whose parents moved.
    void follow_world();
    void follow_models();  ///< Rebuilds the colliders that have the shape of a model, if a model has changed.

    /// Before the fixed updates.
    void begin_step();

    /// After them: follows the world, simulates, moves the entities, and tells the events.
    void step(float seconds);

    /// Until the next frame, shows what the last step moved at that share of its way. Follow the world first.
    void show_between_steps(float share);

    // For callbacks.

    /// As follow_world(), so that a query or a push finds the bodies as code has left them.
    void catch_up() { catch_up(mover_, true); }

    /// Calls `move`, and has what it moves jump there.
    void teleport(const std::function<void()>& move);

    /// 1 unless the entities show poses between two steps.
    [[nodiscard]] float shown_share() const { return shown_share_.value_or(1); }

    [[nodiscard]] Complaints& complaints() { return complaints_; }
    [[nodiscard]] Bodies& bodies() { return bodies_; }
    [[nodiscard]] Simulation& simulation() { return simulation_; }
    [[nodiscard]] Joints& joints() { return joints_; }
    [[nodiscard]] SoftBodies& soft_bodies() { return soft_bodies_; }
    [[nodiscard]] Slabs& environment() { return slabs_; }
    [[nodiscard]] IgnoredPairs& ignored_pairs() { return ignored_pairs_; }
    [[nodiscard]] PhysicsEvents& events() { return events_; }

private:
    /// An entity with a RigidBody, a CharacterController or a Collider.
    struct Tracked {
        std::vector<Entity> parts;                 ///< Whose colliders make up its solid body.
        std::vector<Entity> triggers;              ///< That take their layer and mask from it,
        std::pair<int, LayerMask> layer_and_mask;  ///< as they last did.
        Entity owner;                              ///< In whose parts this is.
        bool queued = false;
        bool edited = false;
    };

    void catch_up(Mover mover, bool code_is_running);
    void show(float share);
    void withdraw();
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
    Complaints complaints_;
    BodyReader reader_;
    Bodies bodies_;
    Simulation simulation_;
    Joints joints_{bodies_, complaints_};
    SoftBodies soft_bodies_{*world_, bodies_, complaints_};
    Slabs slabs_{bodies_, complaints_};
    IgnoredPairs ignored_pairs_{bodies_};
    PhysicsEvents events_;
    Interpolation interpolation_;

    Mover mover_ = Mover::code;  // Who the moves of running code count as.
    std::optional<float> shown_share_;
    std::unordered_map<Entity, Tracked> tracked_;
    BodyFinder finder_;           // for one round of catch_up()
    WorldPlacements placements_;  // likewise
    std::vector<Entity> queue_;

    // Edits taken from the feed during a callback. The code may still hold the pointer, and write again.
    std::vector<Entity> still_open_;
};

}  // namespace tenon
