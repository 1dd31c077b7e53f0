// Ball joints with limits, for ragdolls, lamps and tails. They belong to the package tenon.characters.
#pragma once

#include <tenon/swing_joint.hpp>

namespace tenon::characters {

/// Lets the body swing inside a cone, and twist freely.
class ConeJoint : public SwingJoint {
public:
    Vec3 axis{0, 1, 0};    ///< The middle of the cone, in the entity's local space.
    float max_angle = 45;  ///< Degrees from the middle, at most 180.
    float friction = 0;    ///< The torque that resists rotation, in newton metres.
    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the macro extends its base's list
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(Joint, axis, max_angle, friction)

    static void describe(Description<ConeJoint>& type);

    [[nodiscard]] SwingLimits limits() const override {
        return {.axis = axis, .max_swing = Vec2{max_angle}, .friction = friction};
    }
};

/// Lets the body swing inside an elliptical cone, and twist between two angles, like a shoulder. SwingLimits
/// explains the attributes.
class SwingTwistJoint : public SwingJoint {
public:
    Vec3 axis{0, 1, 0};
    Vec3 swing_axis{1, 0, 0};
    float max_swing = 45;
    float max_side_swing = 45;
    float min_twist = -30;
    float max_twist = 30;
    float friction = 0;
    std::optional<Quat> neutral_rotation;
    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the macro extends its base's list
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(Joint, axis, swing_axis, max_swing, max_side_swing, min_twist,
                                      max_twist, friction, neutral_rotation)

    static void describe(Description<SwingTwistJoint>& type);

    [[nodiscard]] SwingLimits limits() const override {
        return {.axis = axis,
                .swing_axis = swing_axis,
                .max_swing = {max_swing, max_side_swing},
                .twist = Vec2{min_twist, max_twist},
                .friction = friction,
                .neutral_rotation = neutral_rotation};
    }
};

}  // namespace tenon::characters
