// Creates and updates Jolt bodies from body definitions.
#pragma once

#include "bodies.hpp"
#include "shape_builder.hpp"

namespace tenon::jolt {

/// Triggers and characters are also added with this function.
[[nodiscard]] BackendResult<> add_rigid_body(Bodies& bodies, ShapeBuilder& shapes, BodyId id,
                                             const BodyDefinition& definition, const BodyPose& pose);
[[nodiscard]] BackendResult<> change_rigid_body(Bodies& bodies, ShapeBuilder& shapes, BodyId id,
                                                const BodyDefinition& definition);

}  // namespace tenon::jolt
