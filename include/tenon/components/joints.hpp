// Joints connect a body to another body, or to the world.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>

#include <cstdint>

namespace tenon {

/// The base class of joints. A joint constrains the nearest RigidBody on its entity or an ancestor.
/// To give a body several joints of one type, put them on child entities.
///
/// A joint connects in its first step, using the poses that the bodies have then. It connects again whenever
/// `connected`, an anchor or the axis changes.
class Joint : public ComponentPlugin {
public:
    /// Any entity of the other body, or empty to connect to the world. The joint is released while that
    /// entity is inactive or destroyed.
    EntityRef connected;

    Vec3 anchor{0};  ///< The position of the joint, in the entity's local space.

    /// Whether the two bodies still collide with each other.
    bool collide_connected = false;

    TENON_BUILT_IN_ATTRIBUTES(connected, anchor, collide_connected)

protected:
    Joint() = default;
};

/// What the motor of a HingeJoint or a SliderJoint does.
enum class JointMotor : std::uint8_t {
    off,
    speed,     ///< Keeps moving at the target speed.
    position,  ///< Goes to the target angle or position, and holds it.
};

/// Holds two bodies together rigidly.
class FixedJoint : public Joint {
public:
    static void describe(Description<FixedJoint>& description);
};

/// Lets the body rotate about one axis, like a door or a wheel. Angles are degrees, counter-clockwise about
/// the axis, measured from the pose in which the joint connected.
class HingeJoint : public Joint {
public:
    Vec3 axis{0, 1, 0};  ///< In the entity's local space.

    bool limited = false;
    float min_angle = -90;  ///< The lower limit, at least -180.
    float max_angle = 90;   ///< The upper limit, at most 180.

    JointMotor motor = JointMotor::off;
    float target_speed = 90;  ///< Degrees per second.
    float target_angle = 0;
    float max_torque = 1000;  ///< The motor's maximum torque, in newton metres.
    float friction = 0;       ///< The torque that resists rotation while the motor is off, in newton metres.

    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the macro extends its base's list
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(Joint, axis, limited, min_angle, max_angle, motor, target_speed,
                                      target_angle, max_torque, friction)

    /// Returns the current angle, from -180 to 180. Returns 0 while the joint is not connected.
    [[nodiscard]] float angle() const;

    static void describe(Description<HingeJoint>& description);
};

/// Lets the body move along one axis, like a drawer or a piston. Positions are metres along the axis,
/// measured from the pose in which the joint connected.
class SliderJoint : public Joint {
public:
    Vec3 axis{1, 0, 0};  ///< In the entity's local space.

    bool limited = false;
    float min_position = -1;
    float max_position = 1;

    JointMotor motor = JointMotor::off;
    float target_speed = 1;  ///< Metres per second.
    float target_position = 0;
    float max_force = 1000;  ///< The motor's maximum force, in newtons.
    float friction = 0;      ///< The force that resists sliding while the motor is off, in newtons.

    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the macro extends its base's list
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(Joint, axis, limited, min_position, max_position, motor, target_speed,
                                      target_position, max_force, friction)

    /// Returns the current position along the axis. Returns 0 while the joint is not connected.
    [[nodiscard]] float position() const;

    static void describe(Description<SliderJoint>& description);
};

/// Constrains the distance between two points, like a rod, a tether or a spring.
class DistanceJoint : public Joint {
public:
    /// The other end of the joint, in the local space of `connected`. If `connected` is empty, it is in world
    /// space.
    Vec3 connected_anchor{0};

    /// Whether the distance may vary between `min_distance` and `max_distance`. Without limits, the joint
    /// keeps the distance at which it connected. To make a winch, change the limits during play.
    bool limited = false;
    float min_distance = 0;
    float max_distance = 1;

    /// If this is above zero, the joint acts as a spring that oscillates this many times per second.
    float spring_frequency = 0;
    float spring_damping = 0.1F;  ///< At 1, the spring settles without oscillating.

    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the macro extends its base's list
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(Joint, connected_anchor, limited, min_distance, max_distance,
                                      spring_frequency, spring_damping)

    static void describe(Description<DistanceJoint>& description);
};

}  // namespace tenon
