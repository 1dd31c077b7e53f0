// Joints tie a body to another, or to the world.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>

#include <cstdint>

namespace tenon {

/// What the four joints share. One holds the nearest RigidBody on its entity or above, so a body takes
/// several of a type on child entities. It takes hold at its first step, with the bodies as they then stand,
/// and anew whenever `connected`, an anchor or the axis changes.
class Joint : public ComponentPlugin {
public:
    /// Any entity of the other body; empty for the world. The joint lets go while that is inactive or gone.
    EntityRef connected;

    Vec3 anchor{0};  ///< In the entity's own space.

    /// Whether the two bodies still collide with each other.
    bool collide_connected = false;

    TENON_BUILT_IN_ATTRIBUTES(connected, anchor, collide_connected)

protected:
    Joint() = default;
};

enum class JointMotor : std::uint8_t {
    off,
    speed,     ///< Keeps moving at the target speed.
    position,  ///< Goes to the target angle or position, and holds it.
};

/// Welds the two together.
class FixedJoint : public Joint {
public:
    static void describe(Description<FixedJoint>& description);
};

/// Lets the body turn about one axis, as a door or a wheel does. Angles are degrees, counter-clockwise about
/// the axis, from where it took hold.
class HingeJoint : public Joint {
public:
    Vec3 axis{0, 1, 0};  ///< In the entity's own space.

    bool limited = false;
    float min_angle = -90;  ///< From -180,
    float max_angle = 90;   ///< up to 180.

    JointMotor motor = JointMotor::off;
    float target_speed = 90;  ///< Degrees a second.
    float target_angle = 0;
    float max_torque = 1000;  ///< Newton metres that the motor can give,
    float friction = 0;       ///< and that resist turning while it is off.

    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the macro extends its base's list
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(Joint, axis, limited, min_angle, max_angle, motor, target_speed,
                                      target_angle, max_torque, friction)

    /// From -180 to 180. It is 0 unless the joint holds.
    [[nodiscard]] float angle() const;

    static void describe(Description<HingeJoint>& description);
};

/// Lets the body move along one axis, as a drawer or a piston does. Positions are metres along the axis, from
/// where it took hold.
class SliderJoint : public Joint {
public:
    Vec3 axis{1, 0, 0};  ///< In the entity's own space.

    bool limited = false;
    float min_position = -1;
    float max_position = 1;

    JointMotor motor = JointMotor::off;
    float target_speed = 1;  ///< Metres a second.
    float target_position = 0;
    float max_force = 1000;  ///< Newtons that the motor can give,
    float friction = 0;      ///< and that resist sliding while it is off.

    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the macro extends its base's list
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(Joint, axis, limited, min_position, max_position, motor, target_speed,
                                      target_position, max_force, friction)

    /// It is 0 unless the joint holds.
    [[nodiscard]] float position() const;

    static void describe(Description<SliderJoint>& description);
};

/// Keeps two points apart, as a rod, a tether or a spring does.
class DistanceJoint : public Joint {
public:
    /// In the space of `connected`, or with none in the world's.
    Vec3 connected_anchor{0};

    /// Without limits it keeps the distance at which it took hold. Change them during play to make a winch.
    bool limited = false;
    float min_distance = 0;
    float max_distance = 1;

    /// Above zero, it gives way like a spring that swings that many times a second.
    float spring_frequency = 0;
    float spring_damping = 0.1F;  ///< At 1 the spring settles without swinging.

    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the macro extends its base's list
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(Joint, connected_anchor, limited, min_distance, max_distance,
                                      spring_frequency, spring_damping)

    static void describe(Description<DistanceJoint>& description);
};

}  // namespace tenon
