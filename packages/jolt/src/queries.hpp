// Raycasts, shape casts and overlap queries. PhysicsBackend documents what each one returns.
#pragma once

#include "bodies.hpp"

namespace tenon::jolt {

[[nodiscard]] std::vector<BodyHit> cast_ray(Bodies& bodies, const Vec3& origin, const Vec3& direction,
                                            float distance, const BodyFilter& filter, bool all);
[[nodiscard]] std::optional<BodyHit> cast_shape(Bodies& bodies, const JPH::Shape& shape, const BodyPose& pose,
                                                const Vec3& direction, float distance,
                                                const BodyFilter& filter);
[[nodiscard]] std::vector<BodyHit> overlap(Bodies& bodies, const JPH::Shape& shape, const BodyPose& pose,
                                           const BodyFilter& filter);
[[nodiscard]] std::vector<BodyHit> touching(Bodies& bodies, BodyId id);

}  // namespace tenon::jolt
