// The flow of poses and velocities between rigid bodies, triggers and characters and their entities.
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
    /// When a step moves a rigid body, `feed` hears only of the entities below it, and of its own trigger.
    Simulation(Bodies& bodies, const PhysicsSettings& settings, const ChangeFeed& feed,
               Complaints& complaints)
        : bodies_(&bodies), settings_(&settings), feed_(&feed), complaints_(&complaints) {}

    /// Gives the entity such a body, or changes the one that it has.
    void define(Entity entity, BodyReading reading, const Placement& placement);

    /// Acts on a move of the entity, or of one above it. True if the body must then be defined anew.
    [[nodiscard]] bool follow_pose(Body& body, Mover mover, WorldPlacements& placements);

    /// Acts on what code wrote to the RigidBody's velocities.
    void follow_velocity(Body& body);

    /// For dynamic bodies and characters.
    void add_impulse(Body& body, const Push& impulse);

    // The step and what follows from it are in simulation_step.cpp.

    /// Before the fixed updates.
    void begin_step() { held_in_place_.clear(); }

    /// Steps, and writes to the entities of the bodies that moved. The report lasts until the next step.
    const StepReport& step(float seconds);

    /// Where to draw what the last step moved, when that share of it has passed.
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
    Complaints* complaints_;

    // A body in these lists may have been removed or changed since.
    std::vector<BodyId> targeted_;  // Kinematic bodies that move in the next step,
    std::vector<BodyId> driven_;    // and those that moved in the last.
    std::vector<BodyId> characters_;
    std::set<BodyId> held_in_place_;  // Since the last step began, against the move of a parent.

    StepReport report_;
    std::uint64_t steps_ = 0;
};

}  // namespace tenon
