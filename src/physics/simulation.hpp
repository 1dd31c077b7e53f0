// The bodies that a backend holds, and the flow of poses and velocities between them and their entities.
//
// Both sides write: code moves a transform, and so does a step. Each body therefore remembers what its entity
// held when the two last agreed. Whatever differs from that was written by code.
#pragma once

#include "physics/complaints.hpp"
#include "physics/placement.hpp"

#include <deque>

namespace tenon {

struct Body {
    BodyId id{};
    Entity entity;
    BodyDefinition definition;
    BodyPose pose;  ///< Where the backend has it; for a kinematic body, where the next step will take it.
    std::uint64_t first_step = 0;
    bool has_target = false;

    struct {
        Mat4 world_matrix{1};
        glm::mat3 stretch{1};
        Vec3 position{0};
        Quat rotation{1, 0, 0, 0};
        Vec3 scale{1};
        Vec3 velocity{0};
        Vec3 angular_velocity{0};
    } agreed;

    [[nodiscard]] bool is(Motion motion) const { return definition.motion == motion; }
};

class Simulation {
public:
    Simulation(std::unique_ptr<PhysicsBackend> backend, Complaints& complaints)
        : backend_(std::move(backend)), complaints_(&complaints) {}

    /// Makes `body`, which may be null, what the definition says. Returns it or its replacement, or null if
    /// the backend refuses. A body stays at its address until it is removed.
    [[nodiscard]] Body* define(Body* body, Entity entity, BodyDefinition definition,
                               const Placement& placement);
    void remove(Body& body);

    /// Acts on a move of the entity, or of one above it. True if the body must then be defined anew.
    [[nodiscard]] bool follow_pose(Body& body);

    /// Acts on what code wrote to the RigidBody's velocities.
    void follow_velocity(Body& body);

    /// For dynamic bodies.
    void add_force(Body& body, const Push& force);
    void add_impulse(Body& body, const Push& impulse);

    /// Steps, and writes to the entities of the bodies that moved.
    void step(float seconds);

private:
    Body* add(Entity entity, BodyDefinition definition, const Placement& placement);
    void move_dynamic(Body& body, const BodyPose& wanted);
    void drive_kinematic_bodies(float seconds);
    Body& at(BodyId id) { return bodies_[std::to_underlying(id)]; }

    std::unique_ptr<PhysicsBackend> backend_;
    Complaints* complaints_;
    std::deque<Body> bodies_;
    std::vector<BodyId> free_ids_;
    std::vector<BodyId> targeted_;  // Kinematic bodies that move in the next step,
    std::vector<BodyId> driven_;    // and those that moved in the last.
    StepReport report_;
    std::uint64_t steps_ = 0;
};

}  // namespace tenon
