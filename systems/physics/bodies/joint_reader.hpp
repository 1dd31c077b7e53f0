// Reads the four joint components in one form.
#pragma once

#include <tenon/physics_bodies.hpp>

#include <array>

namespace tenon {

inline constexpr std::array joint_kinds{JointKind::fixed, JointKind::hinge, JointKind::slider,
                                        JointKind::distance};

struct JointReading {
    const Joint* component = nullptr;
    std::string_view type;
    JointDefinition definition;  ///< Without its bodies and frames.
    Vec3 axis{1, 0, 0};          ///< In the entity's own space.
    Vec3 connected_anchor{0};
    const char* fault = nullptr;  ///< Completes "its ...", if a value is refused.
};

/// Empty if the entity has no joint of that kind.
[[nodiscard]] std::optional<JointReading> read_joint(Entity entity, JointKind kind);

[[nodiscard]] bool has_joint(Entity entity);

}  // namespace tenon
