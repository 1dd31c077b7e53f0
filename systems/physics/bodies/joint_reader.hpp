// Reads the joint components into one common form.
#pragma once

#include <tenon/physics_bodies.hpp>

#include <array>

namespace tenon {

inline constexpr std::array joint_kinds{JointKind::fixed,    JointKind::hinge, JointKind::slider,
                                        JointKind::distance, JointKind::cone,  JointKind::swing_twist};

struct JointReading {
    const Joint* component = nullptr;
    std::string_view type;
    JointDefinition definition;            ///< Its bodies and frames are not filled in.
    Vec3 axis{1, 0, 0};                    ///< In the entity's local space.
    std::optional<Vec3> swing_axis;        ///< Likewise. It becomes the Y axis of the joint's frame.
    std::optional<Quat> neutral_rotation;  ///< See SwingLimits.
    Vec3 connected_anchor{0};
    const char* fault = nullptr;  ///< If a value is invalid, the text that completes the message "its ...".
};

/// Returns nothing if the entity has no enabled joint of that kind.
[[nodiscard]] std::optional<JointReading> read_joint(Entity entity, JointKind kind);

[[nodiscard]] inline bool swings(JointKind kind) {
    return kind == JointKind::cone || kind == JointKind::swing_twist;
}

/// Returns the rotation of a joint's frame, whose X axis is `axis`, and whose Y axis is nearest `swing_axis`.
[[nodiscard]] Quat frame_rotation(const Vec3& axis, const std::optional<Vec3>& swing_axis);

[[nodiscard]] bool has_joint(Entity entity);

}  // namespace tenon
