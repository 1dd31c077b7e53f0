// Bad numbers and exceeded limits are reported, and cost only the body that has them.
#include "support/test_game.hpp"

#include <gmock/gmock.h>

#include <limits>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

constexpr float nan = std::numeric_limits<float>::quiet_NaN();
constexpr float infinity = std::numeric_limits<float>::infinity();

TEST(Refusal, ABadNumberIsOneErrorAndTheBodyGoesOn) {
    const std::array<void (*)(Physics&, Entity), 12> mistakes{
        [](Physics&, Entity box) { box.transform().set_position({nan, 0, 0}); },
        [](Physics&, Entity box) { box.transform().set_euler_angles({0, infinity, 0}); },
        [](Physics&, Entity box) { box.transform().set_scale({1, nan, 1}); },
        [](Physics&, Entity box) { box.get<RigidBody>()->mass = nan; },
        [](Physics&, Entity box) { box.get<RigidBody>()->mass = 0; },
        [](Physics&, Entity box) { box.get<RigidBody>()->layer = 32; },
        [](Physics&, Entity box) { box.get<RigidBody>()->velocity.x = infinity; },
        [](Physics& physics, Entity box) { physics.add_force(box, {nan, 0, 0}); },
        [](Physics& physics, Entity box) { physics.add_torque(box, {0, 3e38F, 0}); },
        [](Physics& physics, Entity box) { physics.add_impulse_at(box, {1, 0, 0}, {nan, 0, 0}); },
        [](Physics& physics, Entity box) { physics.set_velocity(box, {0, nan, 0}); },
        [](Physics& physics, Entity box) { physics.set_angular_velocity(box, {0, infinity, 0}); },
    };
    for (const auto& [index, mistake] : std::views::enumerate(mistakes)) {
        SCOPED_TRACE(index);
        TestGame test;
        test.floor();
        const Entity box = test.body("Victim", {0, 2, 0});
        for (int step = 0; step < 90; ++step) {
            test.game.step();
            mistake(test.physics(), box);
        }
        test.game.step();
        EXPECT_TRUE(near(position_of(box), {0, 0.5F, 0}));
        EXPECT_TRUE(near(test.physics().velocity(box), Vec3{0}));
        EXPECT_EQ(test.log.errors(), 1U);
        EXPECT_THAT(test.log.text(), HasSubstr("Victim"));
    }
}

TEST(Refusal, ABodyRefusedFromTheStartJoinsInOnceMended) {
    TestGame test;
    test.floor();
    const Entity lost = test.body("Lost", {nan, 2, 0});
    const Entity shapeless = test.body("Shapeless", {5, 200, 0});
    shapeless.get<Collider>()->size.x = nan;
    test.run(0.5F);
    EXPECT_THAT(test.log.text(), AllOf(HasSubstr("Lost"), HasSubstr("Shapeless")));

    lost.transform().set_position({0, 2, 0});
    test.run(1);
    EXPECT_TRUE(near(position_of(lost), {0, 0.5F, 0}));
    EXPECT_EQ(test.log.errors(), 2U);
}

TEST(Refusal, PastTheCapacityTheMessageNamesTheSettingAndCallsAreSafe) {
    TestGame test{{.physics = {.max_bodies = 2}}};
    test.floor();
    const Entity last = test.body("Last", {0, 2, 0});
    const Entity extra = test.body("Extra", {3, 2, 0});
    test.physics().add_impulse(extra, {0, 5, 0});
    test.run(1);
    EXPECT_THAT(test.log.text(), AllOf(HasSubstr("Extra"), HasSubstr("max_bodies")));
    EXPECT_NEAR(height_of(last), 0.5F, 0.01F);
    EXPECT_EQ(height_of(extra), 2);
}

TEST(Refusal, TooManyContactsNameTheSettingOnce) {
    TestGame test{{.physics = {.max_contacts = 4}}};
    test.floor();
    for (int index = 0; index < 12; ++index) {
        test.body("Box", {2 * index, 0.5F, 0});
    }
    test.run(0.2F);
    EXPECT_EQ(test.log.errors(), 1U);
    EXPECT_THAT(test.log.text(), HasSubstr("max_contacts"));
}

TEST(Refusal, CallsOnWhatHasNoDynamicBodyDoNothing) {
    TestGame test;
    const Entity gone = test.body("Gone", {0, 5, 0});
    const Entity ground = test.floor();
    test.game.step();
    gone.destroy();
    for (const Entity entity : {Entity{}, gone, ground, test.game.world().create("Empty")}) {
        test.physics().add_force(entity, {1, 0, 0});
        test.physics().add_impulse(entity, {1, 0, 0});
        test.physics().set_velocity(entity, {1, 0, 0});
        test.game.step();
        EXPECT_EQ(test.physics().velocity(entity), Vec3{0});
    }
    EXPECT_EQ(test.log.text(), "");
}

}  // namespace
}  // namespace tenon::testing
