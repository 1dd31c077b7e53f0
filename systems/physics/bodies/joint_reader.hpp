// Reads the four joint components into one common form.
#pragma once

#include <tenon/physics_bodies.hpp>

#include <array>

namespace tenon {

inline constexpr std::array joint_kinds{JointKind::fixed, JointKind::hinge, JointKind::slider,
                                        JointKind::distance};

struct JointReading {
    const Joint* component = nullptr;
    std::string_view type;
    JointDefinition definition;  ///< Its bodies and frames are not filled in.
    Vec3 axis{1, 0, 0};          ///< In the entity's local space.
    Vec3 connected_anchor{0};
    const char* fault = nullptr;  ///< If a value is invalid, the text that completes the message "its ...".
};

/// Returns nothing if the entity has no enabled joint of that kind.
[[nodiscard]] std::optional<JointReading> read_joint(Entity entity, JointKind kind);

[[nodiscard]] bool has_joint(Entity entity);

}  // namespace tenon
