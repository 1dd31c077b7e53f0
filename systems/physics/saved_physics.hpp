// What a saved game holds of the simulation, besides the transforms and the components.
#pragma once

#include "physics/bodies/joints.hpp"

#include <tenon/attributes.hpp>
#include <tenon/physics.hpp>

namespace tenon {

class PhysicsService;

struct SavedPhysics {
    struct Pair {
        EntityRef first;
        EntityRef second;
        TENON_ATTRIBUTES(first, second)
    };

    struct CharacterMotion {
        EntityRef entity;
        Vec3 velocity{0};  ///< Without its walk velocity.
        TENON_ATTRIBUTES(entity, velocity)
    };

    struct SoftBodyShape {
        EntityRef entity;
        std::vector<Vec3> vertices;
        TENON_ATTRIBUTES(entity, vertices)
    };

    struct Box : EnvironmentBox {
        TENON_ATTRIBUTES(position, rotation, size, friction, restitution, layer)
    };

    // These two are set only if code has changed them, so that they otherwise follow the project's settings.
    std::optional<Vec3> gravity;
    std::optional<std::array<LayerMask, layer_count>> layer_matrix;

    std::vector<Pair> ignored_pairs;
    std::vector<Pair> trigger_visitors;
    std::vector<SavedJoint> joints;
    std::vector<CharacterMotion> characters;
    std::vector<SoftBodyShape> soft_bodies;
    std::vector<Box> environment_boxes;

    /// The service must be simulating. `settings` are the project's.
    [[nodiscard]] static SavedPhysics of(const PhysicsService& service, const PhysicsSettings& settings);

    // Call these three in order: before the components attach, before they start, and after they have
    // started.

    void restore_settings(PhysicsService& service, const World& world);
    void restore_bodies(PhysicsService& service) const;
    void restore_soft_bodies(PhysicsService& service) const;

    /// The velocities that kinematic bodies report. A new body would reset them to zero.
    std::vector<std::pair<Entity, BodyVelocity>> kinematic_velocities;
};

}  // namespace tenon
