// Turns components into the definition of a body, and says where it cannot be what they ask for.
#pragma once

#include "assets/model_cache.hpp"
#include "physics/complaints.hpp"
#include "physics/placement.hpp"

#include <span>

namespace tenon {

class BodyReader {
public:
    BodyReader(ModelCache& models, Complaints& complaints) : models_(&models), complaints_(&complaints) {}

    /// Empty if the owner's RigidBody is refused. A collider that is refused is left out.
    [[nodiscard]] std::optional<BodyDefinition> solid(Entity owner, const glm::mat3& stretch,
                                                      std::span<const Entity> parts);
    [[nodiscard]] BodyDefinition trigger(Entity entity, const glm::mat3& stretch);

private:
    void add_shape(BodyDefinition& body, Entity part, const Placement& placement);
    void fit_primitive(BodyShape& shape, Entity part, const Vec3& scale);
    [[nodiscard]] bool fit_mesh(BodyShape& shape, Entity part, const Vec3& scale);
    [[nodiscard]] float thick_enough(float length, Entity part);

    ModelCache* models_;
    Complaints* complaints_;
    std::unordered_map<std::shared_ptr<const Model>, std::shared_ptr<const CollisionMesh>> meshes_;
};

/// Equal but for rounding, so that a backend need not hear of it.
[[nodiscard]] bool nearly_equal(const BodyDefinition& left, const BodyDefinition& right);

}  // namespace tenon
