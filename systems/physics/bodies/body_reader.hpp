// Turns components into the definition of a body, and says where it cannot be what they ask for.
#pragma once

#include "physics/bodies/placement.hpp"
#include "physics/complaints.hpp"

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
    explicit BodyReader(Complaints& complaints) : complaints_(&complaints) {}

    /// Empty if the owner's RigidBody or CharacterController is refused. A collider that is refused is left
    /// out.
    [[nodiscard]] std::optional<BodyReading> solid(Entity owner, const glm::mat3& stretch,
                                                   std::span<const Entity> parts);
    [[nodiscard]] BodyReading trigger(Entity entity, const glm::mat3& stretch);

private:
    [[nodiscard]] std::optional<BodyReading> character(Entity owner, const glm::mat3& stretch);
    void add_shape(BodyReading& body, Entity part, const Placement& placement);
    void fit_primitive(BodyShape& shape, Entity part, const Vec3& scale);
    [[nodiscard]] bool fit_mesh(BodyShape& shape, Entity part, const Vec3& scale);
    [[nodiscard]] float thick_enough(float length, Entity part);

    Complaints* complaints_;
    std::map<std::weak_ptr<const Model>, std::shared_ptr<const CollisionMesh>, std::owner_less<>> meshes_;
};

/// All the model's parts as one mesh, at rest.
[[nodiscard]] CollisionMesh flatten(const Model& model);

/// Where a backend has the body of an entity that is placed so. A character stands upright.
[[nodiscard]] inline BodyPose body_pose(const BodyDefinition& definition, const Placement& placement) {
    return definition.character ? BodyPose{.position = placement.pose.position} : placement.pose;
}

/// Equal but for rounding, so that a backend need not hear of it.
[[nodiscard]] bool nearly_equal(const BodyDefinition& left, const BodyDefinition& right);

}  // namespace tenon
