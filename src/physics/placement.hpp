// Between transforms, which may be scaled, mirrored and nested, and the rigid poses of bodies.
#pragma once

#include "world/entity_record.hpp"

#include <tenon/physics_backend.hpp>

#include <glm/mat3x3.hpp>

namespace tenon {

/// A matrix taken apart: `stretch` applies first, then `pose`.
struct Placement {
    BodyPose pose;

    /// The scale, negative where mirrored, lies on its diagonal. Anything else in it is shear.
    glm::mat3 stretch{1};

    [[nodiscard]] Vec3 scale() const { return {stretch[0].x, stretch[1].y, stretch[2].z}; }
    [[nodiscard]] bool sheared() const;
    [[nodiscard]] bool usable() const;
};

[[nodiscard]] Placement world_placement(const EntityRecord& record);

/// Of `part`, relative to the pose of `body`, which is that entity or one above it. It is worked out from the
/// transforms in between, so it stays the same wherever the body goes.
[[nodiscard]] Placement placement_in_body(const EntityRecord& part, const EntityRecord& body,
                                          const glm::mat3& body_stretch);

/// The inverse of world_placement. It leaves the scale alone.
void set_world_pose(EntityRecord& record, const BodyPose& pose);

/// Equal but for the rounding that turning an entity leaves in its matrix.
[[nodiscard]] bool nearly_equal(const Vec3& left, const Vec3& right);
[[nodiscard]] bool nearly_equal(const glm::mat3& left, const glm::mat3& right);

}  // namespace tenon
