// The base class of joints that work like a shoulder. The package tenon.characters has two of them.
#pragma once

#include <tenon/components/joints.hpp>

#include <optional>

namespace tenon {

/// The limits of a SwingJoint. Angles are degrees from its neutral pose, and axes are in its entity's space.
struct SwingLimits {
    Vec3 axis{0, 1, 0};        ///< The limb points this way, and twists about it.
    Vec3 swing_axis{1, 0, 0};  ///< The limb swings about this axis by up to `max_swing.x`.
    Vec2 max_swing{45};        ///< About `swing_axis`, and sideways. Each is from 0 to 180.
    /// The least and the greatest twist. If this is empty, the joint is a cone joint: it twists freely, and
    /// swings by up to `max_swing.x` in every direction.
    std::optional<Vec2> twist{};
    float friction = 0;  ///< The torque that resists rotation, in newton metres.
    /// The entity's rotation relative to `connected` in the neutral pose. If this is empty, the pose in which
    /// the joint connects is neutral.
    std::optional<Quat> neutral_rotation{};
};

/// A ball joint whose swing is limited. Physics simulates any component that derives from it. An entity can
/// have one with a twist limit, and one without.
class SwingJoint : public Joint {
public:
    [[nodiscard]] virtual SwingLimits limits() const = 0;

protected:
    SwingJoint() = default;
};

}  // namespace tenon
