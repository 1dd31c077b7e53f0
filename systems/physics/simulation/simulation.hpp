// Synchronises the poses and velocities of rigid bodies, triggers and characters with their entities.
#pragma once

#include "physics/bodies/bodies.hpp"
#include "physics/bodies/body_reader.hpp"
#include "physics/simulation/interpolation.hpp"

#include <set>

namespace tenon {

/// What moved an entity.
enum class Mover : std::uint8_t { code, fixed_update, teleport, simulation };

class Simulation {
public:
    /// When a step moves a rigid body, `feed` reports only the entities below it, and its own trigger.
    Simulation(Bodies& bodies, const PhysicsSettings& settings, const ChangeFeed& feed, ProblemLog& problems)
        : bodies_(&bodies), settings_(&settings), feed_(&feed), problems_(&problems) {}

    /// Creates a body for the entity, or updates its existing body.
    void define(Entity entity, BodyReading reading, const Placement& placement);

    /// Handles a move of the entity or one of its ancestors. Returns true if the body must be redefined.
    [[nodiscard]] bool follow_pose(Body& body, Mover mover, WorldPlacements& placements);

    /// Applies the velocities that code wrote to the RigidBody.
    void follow_velocity(Body& body);

    /// Makes a kinematic body report those velocities until its next step, in the units of RigidBody.
    void report_last_move(Body& body, const Vec3& velocity, const Vec3& angular_velocity);

    /// The body must be dynamic or a character.
    void add_impulse(Body& body, const Push& impulse);

    // The step and the functions that use its results are in simulation_step.cpp.

    /// Call this before the fixed updates.
    void begin_step() { held_in_place_.clear(); }

    /// Runs a step, and updates the entities of the bodies that moved. The report is valid until the next
    /// step.
    const StepReport& step(float seconds);

    /// Returns the poses of the bodies that the last step moved, interpolated to the fraction `share` of that
    /// step.
    [[nodiscard]] std::vector<DrawnPose> poses_between_steps(float share);

private:
    void change(Body& body, BodyDefinition definition);
    void jump(Body& body, const BodyPose& pose);
    void move_simulated(Body& body, const BodyPose& wanted);
    void move_kinematic(Body& body, const BodyPose& wanted, Mover mover);
    void drive_kinematic_bodies(float seconds);
    void drive_characters();
    void publish_bodies();
    void publish_characters();
    void warn_of_speed_limits(const Entity& entity, const BodyVelocity& velocity);
    [[nodiscard]] PhysicsBackend& backend() const { return *bodies_->backend(); }

    Bodies* bodies_;
    const PhysicsSettings* settings_;
    const ChangeFeed* feed_;
    ProblemLog* problems_;

    // A body in these lists may have been removed or changed since it was added.
    std::vector<BodyId> targeted_;  // The kinematic bodies that move in the next step.
    std::vector<BodyId> driven_;    // The kinematic bodies that moved in the last step.
    std::vector<BodyId> characters_;
    // The bodies that were kept in place when a parent moved, since the last step began.
    std::set<BodyId> held_in_place_;

    StepReport report_;
    std::uint64_t steps_ = 0;
};

}  // namespace tenon
