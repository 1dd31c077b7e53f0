// Keeps a backend's bodies in step with a playing world. It hears of changes through a feed, so a body that
// is static or asleep costs it nothing.
#pragma once

#include "physics/body_reader.hpp"
#include "physics/service.hpp"
#include "physics/simulation.hpp"

namespace tenon {

class PhysicsCoordinator {
public:
    /// Installs the world's Physics service for as long as it lives. The backend is made with the first body.
    PhysicsCoordinator(LiveWorld& world, ModelCache& models, const PhysicsSettings& settings = {});
    PhysicsCoordinator(const PhysicsCoordinator&) = delete;
    PhysicsCoordinator& operator=(const PhysicsCoordinator&) = delete;
    ~PhysicsCoordinator();

    /// Tells the backend what changed, and puts back dynamic bodies whose parents moved. Not during a
    /// callback.
    void follow_world();

    /// Follows the world, simulates, and moves the entities. Not during a callback.
    void step(float seconds);

    /// On the dynamic body of that very entity, if it has one. These are for callbacks.
    void add_force(Entity entity, const Push& force);
    void add_impulse(Entity entity, const Push& impulse);

    [[nodiscard]] Complaints& complaints() { return complaints_; }

private:
    /// Who made the changes that wait in the feed.
    enum class Author : std::uint8_t { finished_code, running_code, simulation };

    /// An entity with a RigidBody or a Collider.
    struct Tracked {
        Body* solid = nullptr;
        Body* trigger = nullptr;
        std::vector<Entity> parts;  ///< Whose colliders make up `solid`.
        Entity owner;               ///< In whose parts this is.
        bool queued = false;
        bool edited = false;
    };

    void catch_up(Author author);
    void notice(const EntityChange& change, Author author);
    void enqueue(Entity entity, bool edited);
    void refresh(Entity entity);
    void rebuild(Entity entity, Tracked& tracked);
    void assign_parts(Entity owner, Tracked& tracked, std::vector<Entity> parts);
    void define(Body*& body, Entity entity, BodyDefinition definition, const Placement& placement);
    void remove(Body*& body);
    [[nodiscard]] Body* dynamic_body(Entity entity);

    LiveWorld* world_;
    PhysicsSettings settings_;
    ChangeFeed* feed_;
    Complaints complaints_;
    BodyReader reader_;
    PhysicsService service_{this};
    std::unique_ptr<Simulation> simulation_;  // Exists if any body does.
    bool backend_sought_ = false;

    std::unordered_map<Entity, Tracked> tracked_;
    std::vector<Entity> queue_;

    // Edits taken from the feed during a callback. The code may still hold the pointer, and write again.
    std::vector<Entity> still_open_;
};

}  // namespace tenon
