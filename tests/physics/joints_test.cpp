// The joint components, and characters.
#include "support/test_game.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

class JointComponents : public ::testing::Test, protected TestGame {};

TEST_F(JointComponents, AHingeTurnsAboutItsScaledAnchorAndCanBeDrivenDuringPlay) {
    const Entity door = body("Door", {1, 5, 0});
    door.transform().set_scale({2, 3, 0.1F});
    auto* hinge = door.add<HingeJoint>();
    hinge->anchor = {-0.5F, 0, 0};
    hinge->motor = JointMotor::position;
    hinge->target_angle = 90;
    run(2);
    EXPECT_TRUE(near(position_of(door), {0, 5, -1}));
    EXPECT_NEAR(door.read<HingeJoint>()->angle(), 90, 0.2F);

    // The joint remembers its starting pose after being deactivated.
    door.set_active(false);
    game.step();
    door.set_active(true);
    hinge = door.get<HingeJoint>();
    hinge->motor = JointMotor::speed;
    hinge->target_speed = -120;
    hinge->limited = true;
    hinge->min_angle = -45;
    run(2);
    EXPECT_NEAR(door.read<HingeJoint>()->angle(), -45, 1);
    EXPECT_EQ(log.text(), "");
}

TEST_F(JointComponents, ASliderOnAChildEntityMovesItsBodyAlongAnother) {
    const Entity rail = collider("Rail", {0, 5, 0});
    const Entity cart = body("Cart", {0, 5.5F, 0});  // They overlap, but joined bodies do not collide.
    const Entity mount = game.world().create("Mount", cart);
    mount.transform().set_euler_angles({0, 90, 0});
    auto* slider = mount.add<SliderJoint>();
    slider->connected = rail;
    slider->motor = JointMotor::position;
    slider->target_position = 0.4F;
    run(2);
    EXPECT_TRUE(near(position_of(cart), {0, 5.5F, -0.4F}));
    EXPECT_NEAR(mount.read<SliderJoint>()->position(), 0.4F, 0.005F);
}

TEST_F(JointComponents, ADistanceJointKeepsTheLengthThatItStartsWithUntilItIsLimited) {
    const Entity weight = body("Weight", {0, 0, 0});
    weight.get<RigidBody>()->linear_damping = 3;
    weight.add<DistanceJoint>()->connected_anchor = {0, 10, 0};
    physics().add_impulse(weight, {0, 0, 0.1F});
    weight.transform().set_position({3, 6, 0});  // Before its first step.
    run(10);
    EXPECT_TRUE(near(position_of(weight), {0, 5, 0}, 0.1F));
    weight.get<DistanceJoint>()->limited = true;
    weight.get<DistanceJoint>()->max_distance = 8;
    run(3);
    EXPECT_NEAR(height_of(weight), 2, 0.02F);
}

TEST_F(JointComponents, RemovingAJointOrWhatItHoldsOnToWakesWhatSleptOnIt) {
    floor();
    const std::array<void (*)(Entity, Entity), 4> ways{
        [](Entity load, Entity) { load.remove<FixedJoint>(); },
        [](Entity, Entity hook) { hook.destroy(); },
        [](Entity, Entity hook) { hook.set_active(false); },
        [](Entity, Entity hook) { hook.add<RigidBody>(); },
    };
    float z = 0;
    for (const auto release : ways) {
        const Entity hook = collider("Hook", {0, 3, z += 3});
        const Entity load = body("Load", {2, 3, z});
        load.add<FixedJoint>()->connected = hook;
        run(1.5F);
        EXPECT_TRUE(physics().is_asleep(load));
        EXPECT_NEAR(height_of(load), 3, 0.01F);
        release(load, hook);
        run(1.5F);
        EXPECT_NEAR(height_of(load), 0.5F, 0.01F) << z;
    }
    EXPECT_EQ(log.text(), "");
}

TEST_F(JointComponents, OneThatCannotHoldSaysWhyAndHoldsOnceMended) {
    const Entity loose = game.world().create("Loose");
    loose.transform().set_position({0, 5, 0});
    loose.add<FixedJoint>();
    const Entity selfish = body("Selfish", {3, 0, 0});
    selfish.add<FixedJoint>()->connected = selfish;
    body("Tied", {6, 0, 0}).add<DistanceJoint>()->connected = game.world().create("Nothing");
    auto* backwards = body("Backwards", {9, 0, 0}).add<SliderJoint>();
    backwards->limited = true;
    backwards->min_position = 2;
    run(0.2F);
    EXPECT_THAT(log.text(), AllOf(HasSubstr("add a RigidBody"), HasSubstr("to itself"),
                                  HasSubstr("connected to has no body"),
                                  HasSubstr("minimum no greater than the maximum")));
    loose.add<RigidBody>();
    run(1);
    EXPECT_NEAR(height_of(loose), 5, 0.01F);
    EXPECT_EQ(log.errors(), 4U);
}

class CharacterComponent : public ::testing::Test, protected TestGame {
protected:
    CharacterComponent() {
        hero.transform().set_position({0, 1, 0});
        hero.add<CharacterController>();
        run(0.1F);
    }

    [[nodiscard]] const CharacterController& state() const { return *hero.read<CharacterController>(); }

    Entity ground = floor();
    Entity hero = game.world().create("Hero");
};

TEST_F(CharacterComponent, ItWalksJumpsAndLeavesItsRotationToCode) {
    EXPECT_EQ(state().ground(), ground);
    hero.get<CharacterController>()->walk_velocity = {2, 0, 0};
    hero.transform().set_euler_angles({0, 270, 0});
    run(1);
    EXPECT_TRUE(near(position_of(hero), {2, 1, 0}));
    EXPECT_TRUE(near(physics().velocity(hero), {2, 0, 0}));
    EXPECT_EQ(hero.transform().euler_angles(), (Vec3{0, 270, 0}));

    hero.get<CharacterController>()->jump(5);
    run(0.5F);
    EXPECT_FALSE(state().grounded());
    EXPECT_NEAR(height_of(hero), 1 + (25 / (2 * gravity)), 0.06F);
    run(0.6F);
    EXPECT_TRUE(state().grounded());
    EXPECT_EQ(log.text(), "");
}

TEST_F(CharacterComponent, ItCanBePlacedThrownAndCrouched) {
    hero.transform().set_position({8, 3, 0});
    EXPECT_EQ(physics().raycast({8, 9, 0}, {0, -1, 0})->entity, hero);
    run(1);
    EXPECT_TRUE(near(position_of(hero), {8, 1, 0}));

    physics().add_impulse(hero, 70.0F * Vec3{0, gravity / 2, 3});
    run(1.5F);
    EXPECT_TRUE(near(position_of(hero), {8, 1, 3}, 0.1F));

    hero.get<CharacterController>()->height = 1;
    hero.get<CharacterController>()->vertical_offset = -0.5F;
    game.step();
    EXPECT_TRUE(state().grounded());
    EXPECT_NEAR(physics().raycast(position_of(hero) + Vec3{0, 5, 0}, {0, -1, 0})->point.y, 1, 0.01F);
}

TEST_F(CharacterComponent, ItRidesAKinematicPlatformThatCodeMoves) {
    const Entity lift = body("Lift", {0, 4.5F, 0});
    lift.get<RigidBody>()->motion = Motion::kinematic;
    physics().teleport(hero, {0, 6, 0});
    run(0.1F);
    for (int step = 0; step < 60; ++step) {
        lift.transform().translate(Vec3{2, 1, 0} * step_seconds);
        game.step();
        ASSERT_EQ(state().ground(), lift);
    }
    EXPECT_TRUE(near(position_of(hero), {2, 7, 0}));
}

TEST_F(CharacterComponent, SolidCollidersBelowItAreLeftOutWithAWarning) {
    collider("Hat", {0, 1, 0}, ColliderShape::box, hero);
    hero.get<CharacterController>()->walk_velocity = {2, 0, 0};
    run(1);
    EXPECT_TRUE(near(position_of(hero), {2, 1, 0}));
    EXPECT_EQ(log.warnings(), 1U);
    hero.remove<CharacterController>();
    EXPECT_EQ(physics().raycast({2, 9, 0}, {0, -1, 0})->entity.name(), "Hat");
}

}  // namespace
}  // namespace tenon::testing
