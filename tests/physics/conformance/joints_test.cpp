// Joints. A frame's X axis is the joint's axis.
#include "physics/conformance/rig.hpp"

#include <cmath>

namespace tenon::conformance {
namespace {

/// Rotates the X axis onto the Z axis.
const Quat about_z = turned(-90, {0, 1, 0});

/// Defines a joint to the world at the origin, for an unrotated body at `position`.
JointDefinition joint_at_origin(JointKind kind, BodyId body, const Vec3& position,
                                const Quat& frame = {1, 0, 0, 0}) {
    return {.kind = kind,
            .body = body,
            .frame = {.position = -position, .rotation = frame},
            .other_frame = {.rotation = frame}};
}

/// The mean time between passes through x = 0 in the same direction.
float period_of(Rig& rig, BodyId body) {
    std::vector<float> passes;
    float before = rig.position(body).x;
    for (int step = 1; passes.size() < 4 && step < 2000; ++step) {
        rig.step();
        const float now = rig.position(body).x;
        if (before > 0 && now <= 0) {
            passes.push_back((static_cast<float>(step) + (now / (before - now))) * rig.seconds_a_step);
        }
        before = now;
    }
    return (passes.at(3) - passes.at(0)) / 3;
}

float degrees_about_z(const Rig& rig, BodyId body) {
    const Vec3 arm = rig.poses.at(body).rotation * Vec3{1, 0, 0};
    return glm::degrees(std::atan2(arm.y, arm.x));
}

TEST(ConformanceJoints, APendulumSwingsWithItsPeriod) {
    TENON_NEEDS(joints);
    constexpr float length = 2;
    constexpr float swing = 0.15F;  // radians
    const Vec3 start = length * Vec3{std::sin(swing), -std::cos(swing), 0};
    const float simple = 2 * pi * std::sqrt(length / g) * (1 + (swing * swing / 16));

    Rig on_a_rod;
    const BodyId bob = on_a_rod.add(dynamic(sphere(0.5F)), start);
    on_a_rod->set_joint(
        {},
        {.kind = JointKind::distance, .body = bob, .limited = true, .minimum = length, .maximum = length});
    EXPECT_NEAR(period_of(on_a_rod, bob), simple, 0.005F);

    // On a hinge, the ball also has to rotate.
    Rig on_a_hinge;
    const BodyId ball = on_a_hinge.add(dynamic(sphere(0.5F)), start);
    on_a_hinge->set_joint({}, joint_at_origin(JointKind::hinge, ball, start, about_z));
    EXPECT_NEAR(period_of(on_a_hinge, ball), simple * std::sqrt(1 + (0.4F * 0.25F / (length * length))),
                0.005F);
}

TEST(ConformanceJoints, AFixedJointCarriesABodyUntilItIsRemoved) {
    TENON_NEEDS(joints);
    Rig rig;
    const BodyId crane = rig.add(kinematic(box()), {0, 0, 0});
    const BodyId load = rig.add(dynamic(box()), {3, 0, 0});
    JointDefinition weld = joint_at_origin(JointKind::fixed, load, {3, 0, 0});
    weld.other = crane;
    rig->set_joint({}, weld);
    rig.run(1, [&] { rig.drive(crane, {0, 0, 2 * rig.seconds_a_step}); });
    rig->set_velocity(crane, {});
    ASSERT_TRUE(rig->change_body(load, dynamic(box(Vec3{1}, {0, 0.5F, 0}))));  // Its centre of mass shifts.
    rig.run(2);
    EXPECT_TRUE(near(rig.position(load), {3, 0, 2}));
    ASSERT_TRUE(rig->is_asleep(load));

    rig->teleport(crane, {.position = {0, 0.5F, 2}});
    rig.run(3);
    EXPECT_TRUE(near(rig.position(load), {3, 0.5F, 2}, 0.02F));
    ASSERT_TRUE(rig->is_asleep(load));

    rig->remove_joint({});
    rig.run(1);
    EXPECT_LT(rig.position(load).y, -3);
}

TEST(ConformanceJoints, AHingeStopsAtLimitsThatNeedNotHoldZero) {
    TENON_NEEDS(joints);
    Rig rig;
    const BodyId flap = rig.add(dynamic(box({2, 0.1F, 1})), {1, 0, 0});
    JointDefinition hinge = joint_at_origin(JointKind::hinge, flap, {1, 0, 0}, about_z);
    hinge.limited = true;
    for (const float lowest : {-30.0F, 20.0F}) {
        hinge.minimum = glm::radians(lowest);
        hinge.maximum = glm::radians(80.0F);
        rig->set_joint({}, hinge);
        rig.run(2);
        EXPECT_NEAR(degrees_about_z(rig, flap), lowest, 1);
    }
}

TEST(ConformanceJoints, AHingeMotorKeepsASpeedOrAnAngleWithinItsTorque) {
    TENON_NEEDS(joints);
    Rig rig;
    const BodyId arm = rig.add(dynamic(box({2, 0.1F, 1})), {1, 0, 0});  // When level, its torque is g N·m.
    JointDefinition hinge = joint_at_origin(JointKind::hinge, arm, {1, 0, 0}, about_z);
    const auto drive = [&](JointMotor motor, float degrees, float torque, float seconds = 3) {
        hinge.motor = motor;
        hinge.target = glm::radians(degrees);
        hinge.max_force = torque;
        rig->set_joint({}, hinge);
        rig.run(seconds);
        return degrees_about_z(rig, arm);
    };
    EXPECT_NEAR(drive(JointMotor::speed, 0.5F, 100), 1.5F, 0.1F);
    EXPECT_NEAR(drive(JointMotor::speed, 40, 100), 121.5F, 1);
    EXPECT_NEAR(drive(JointMotor::position, 10, 100), 10, 0.5F);
    EXPECT_LT(drive(JointMotor::position, 10, g / 2, 1), -30);
}

TEST(ConformanceJoints, ASliderMovesAlongItsAxisWithLimitsFrictionAndAMotor) {
    TENON_NEEDS(joints);
    Rig rig;
    const Quat uphill = turned(30, {0, 0, 1});
    const BodyId cart = rig.add(dynamic(box(), 2), {0, 0, 0});  // g newtons pull it down the slope.
    JointDefinition slider = joint_at_origin(JointKind::slider, cart, {0, 0, 0}, uphill);
    const auto settles_at = [&](float metres) {
        rig->set_joint({}, slider);
        rig.run(2);
        return near(rig.position(cart), uphill * Vec3{metres, 0, 0}, 0.02F);
    };
    slider.friction = 1.1F * g;
    EXPECT_TRUE(settles_at(0));
    slider.friction = 0;
    slider.limited = true;
    slider.minimum = -1;
    slider.maximum = 3;
    EXPECT_TRUE(settles_at(-1));
    slider.motor = JointMotor::speed;
    slider.max_force = 1000;
    slider.target = 0.5F;
    EXPECT_TRUE(settles_at(0));
    slider.motor = JointMotor::position;
    slider.target = 2;
    EXPECT_TRUE(settles_at(2));
}

/// Returns the angle in degrees at which a rod along X comes to rest, when a torque about `axis` turns it.
float degrees_turned(JointDefinition joint, const Vec3& axis, float torque = 5) {
    Rig rig{{.gravity = Vec3{0}, .worker_threads = 0}};
    BodyDefinition rod = dynamic(box({2, 1, 1}));
    rod.angular_damping = 8;
    joint.body = rig.add(rod, {1, 0, 0});
    joint.frame = {.position = {-1, 0, 0}};
    rig->set_joint({}, joint);
    float turned = 0;
    Quat before{1, 0, 0, 0};
    rig.run(3, [&] {
        rig->add_force(joint.body, {.angular = axis * torque});
        const Quat now = rig.poses.at(joint.body).rotation;
        const Quat step = now * glm::conjugate(std::exchange(before, now));
        turned += 2 * glm::dot(Vec3{step.x, step.y, step.z}, axis) * std::copysign(1.0F, step.w);
    });
    EXPECT_TRUE(near(rig.position(joint.body) - (before * Vec3{1, 0, 0}), Vec3{0}, 0.02F));
    return glm::degrees(turned);
}

TEST(ConformanceJoints, AConeJointLimitsTheSwingAndTwistsFreely) {
    TENON_NEEDS(swing_joints);
    JointDefinition cone{.kind = JointKind::cone, .max_swing = Vec2{glm::radians(25.0F)}};
    EXPECT_NEAR(degrees_turned(cone, {0, 1, 0}), 25, 1.5);
    EXPECT_NEAR(degrees_turned(cone, {0, 0, -1}), 25, 1.5);
    EXPECT_GT(degrees_turned(cone, {1, 0, 0}), 400);
    cone.friction = 6;
    EXPECT_NEAR(degrees_turned(cone, {0, 1, 0}), 0, 1);
}

TEST(ConformanceJoints, ASwingTwistJointHasALimitAboutEachAxis) {
    TENON_NEEDS(swing_joints);
    const JointDefinition shoulder{.kind = JointKind::swing_twist,
                                   .limited = true,
                                   .minimum = glm::radians(-10.0F),
                                   .maximum = glm::radians(35.0F),
                                   .max_swing = glm::radians(Vec2{20, 50})};
    EXPECT_NEAR(degrees_turned(shoulder, {0, 1, 0}), 20, 1.5);
    EXPECT_NEAR(degrees_turned(shoulder, {0, 0, 1}), 50, 1.5);
    EXPECT_NEAR(degrees_turned(shoulder, {1, 0, 0}), 35, 1.5);
    EXPECT_NEAR(degrees_turned(shoulder, {-1, 0, 0}), 10, 1.5);
}

TEST(ConformanceJoints, ADistanceJointIsSlackWithinItsLimitsOrASpring) {
    TENON_NEEDS(joints);
    Rig rig;
    const BodyId weight = rig.add(dynamic(sphere()), {0, -1, 0});
    JointDefinition tether{.kind = JointKind::distance, .body = weight, .limited = true, .maximum = 3};
    rig->set_joint({}, tether);
    rig.run(0.5F);
    EXPECT_TRUE(near(rig.velocity(weight), {0, -g / 2, 0}));
    rig.run(2);
    EXPECT_TRUE(near(rig.position(weight), {0, -3, 0}));

    tether.spring_frequency = 1;
    tether.spring_damping = 1;
    rig->set_joint({}, tether);
    rig.run(3);
    EXPECT_NEAR(rig.position(weight).y, -3 - (g / (4 * pi * pi)), 0.015F);
}

}  // namespace
}  // namespace tenon::conformance
