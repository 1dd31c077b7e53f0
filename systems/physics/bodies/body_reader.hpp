// Builds a body's definition from components, and reports where the body cannot match what they ask for.
#pragma once

#include "physics/bodies/placement.hpp"
#include "physics/problem_log.hpp"

#include <tenon/content.hpp>

#include <map>
#include <span>

namespace tenon {

struct BodyReading {
    BodyDefinition definition;
    std::vector<Entity> parts;  ///< For each shape, the entity that it comes from.
};

class BodyReader {
public:
    explicit BodyReader(ProblemLog& problems) : problems_(&problems) {}

    /// Builds a solid body. Returns nothing if the owner's RigidBody or CharacterController is invalid. An
    /// invalid collider is left out.
    [[nodiscard]] std::optional<BodyReading> solid(Entity owner, const glm::mat3& stretch,
                                                   std::span<const Entity> parts);
    [[nodiscard]] BodyReading trigger(Entity entity, const glm::mat3& stretch);

private:
    [[nodiscard]] std::optional<BodyReading> character(Entity owner, const glm::mat3& stretch);
    void add_shape(BodyReading& body, Entity part, const Placement& placement);
    void fit_primitive(BodyShape& shape, Entity part, const Vec3& scale);
    [[nodiscard]] bool fit_mesh(BodyShape& shape, Entity part, const Vec3& scale);
    [[nodiscard]] float thick_enough(float length, Entity part);

    ProblemLog* problems_;
    std::map<std::weak_ptr<const Model>, std::shared_ptr<const CollisionMesh>, std::owner_less<>> meshes_;
};

/// Merges all the model's parts into one mesh, in the rest pose.
[[nodiscard]] CollisionMesh flatten(const Model& model);

/// Returns the backend pose for the body of an entity with this placement. A character is always upright.
[[nodiscard]] inline BodyPose body_pose(const BodyDefinition& definition, const Placement& placement) {
    return definition.character ? BodyPose{.position = placement.pose.position} : placement.pose;
}

/// Whether two definitions differ only by rounding errors, so that the backend needs no update.
[[nodiscard]] bool nearly_equal(const BodyDefinition& left, const BodyDefinition& right);

}  // namespace tenon
