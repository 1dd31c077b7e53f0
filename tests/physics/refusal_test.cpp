// Invalid numbers and exceeded limits are reported, and affect only the body that has them.
#include "document/json/json.hpp"
#include "support/test_game.hpp"
#include "world/dump.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

#include <limits>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

constexpr float nan = std::numeric_limits<float>::quiet_NaN();
constexpr float infinity = std::numeric_limits<float>::infinity();

TEST(Refusal, ABadNumberIsOneErrorAndTheBodyGoesOn) {
    const std::array<void (*)(Physics&, Entity), 14> mistakes{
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
        [](Physics& physics, Entity box) { physics.teleport(box, {0, nan, 0}); },
        [](Physics& physics, Entity box) { physics.teleport(box, {0, 9, 0}, Quat{0, 0, 0, 0}); },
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

TEST(Refusal, NaNNamesItsEntityLeavesOtherBodiesAloneAndIsNeverSaved) {
    TestGame test;
    test.floor();
    const Entity victim = test.body("Victim", {0, 0.5F, 0});
    const Entity bystander = test.body("Bystander", {0, 2, 0});
    const Entity hero = test.game.world().create("Hero");
    hero.transform().set_position({5, 1, 0});
    hero.add<CharacterController>();
    test.game.step();
    victim.transform().set_position(Vec3{nan});
    victim.get<RigidBody>()->mass = nan;
    victim.get<RigidBody>()->velocity.x = nan;
    victim.add<HingeJoint>()->axis.x = nan;
    hero.get<CharacterController>()->walk_velocity.x = nan;
    test.run(1);
    EXPECT_TRUE(near(position_of(bystander), {0, 1.5F, 0}, 0.02F));
    EXPECT_TRUE(near(position_of(hero), {5, 1, 0}));
    EXPECT_THAT(test.log.text(), AllOf(HasSubstr("Victim"), HasSubstr("Hero"), Not(HasSubstr("Bystander"))));

    const std::string dump = to_json(dump_world(test.game.world()));
    EXPECT_THAT(lower_case(dump), Not(HasSubstr("nan")));
    EXPECT_TRUE(parse_json(dump));
}

TEST(Refusal, BadNumbersInQueriesSettingsAndSoftBodiesAreErrorsThatChangeNothing) {
    TestGame test;
    const Entity ground = test.floor();
    Physics& physics = test.physics();
    const auto refuses = [&test](bool did_nothing, std::string_view words) {
        return did_nothing && !test.log.diagnostics.empty() &&
               test.log.diagnostics.back().message.contains(words);
    };
    EXPECT_TRUE(refuses(!physics.raycast({0, nan, 0}, {0, -1, 0}), "query"));
    EXPECT_TRUE(refuses(physics.overlap(QueryShape::sphere(infinity), {0, 0, 0}).empty(), "shape"));
    EXPECT_TRUE(refuses(physics.layer("Defualt") == -1, "did you mean 'Default'"));
    physics.set_gravity({0, nan, 0});
    EXPECT_TRUE(refuses(physics.gravity().y == -gravity, "gravity"));
    physics.set_layers_collide(0, 32, false);
    EXPECT_TRUE(refuses(physics.layers_collide(0, 0), "from 0 to 31"));
    physics.set_environment_boxes(std::array{EnvironmentBox{.position = {0, 1, 0}, .restitution = 2}});
    EXPECT_TRUE(
        refuses(physics.raycast({0, 9, 0}, {0, -1, 0}, infinity)->entity == ground, "environment box"));

    const std::vector<SoftVertex> three(3);
    EXPECT_TRUE(refuses(!physics.add_soft_body(ground, {}), "vertices"));
    EXPECT_TRUE(refuses(!physics.add_soft_body(ground, {.vertices = {{.mass = 0}}}), "mass"));
    EXPECT_TRUE(
        refuses(!physics.add_soft_body(ground, {.vertices = three, .links = {{.second = 3}}}), "link"));
    EXPECT_TRUE(refuses(!physics.add_soft_body(ground, {.vertices = three, .faces = {0, 1}}), "face"));
    EXPECT_TRUE(refuses(!physics.add_soft_body(ground, {.vertices = three, .iterations = 0}), "iterations"));
    ASSERT_TRUE(
        physics.add_soft_body(ground, {.vertices = three, .links = {{.second = 1}}, .faces = {0, 1, 2}}));
    physics.move_pinned_vertex(ground, 1, {0, 0, 0});
    EXPECT_TRUE(refuses(true, "not a pinned vertex"));
    test.run(0.1F);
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
    TestGame test{with_physics({.max_bodies = 2})};
    test.floor();
    const Entity last = test.body("Last", {0, 2, 0});
    const Entity extra = test.body("Extra", {3, 2, 0});
    test.game.step();
    const Entity hero = test.game.world().create("Hero");
    hero.add<CharacterController>()->jump(3);
    const Entity line = test.game.world().create("Line");
    line.add<Rope>();
    extra.add<FixedJoint>()->connected = last;
    Physics& physics = test.physics();
    for (const Entity refused : {extra, hero, line}) {
        physics.add_impulse(refused, {0, 5, 0});
        physics.add_force(refused, {0, 5, 0});
        physics.set_velocity(refused, {0, 5, 0});
        physics.teleport(refused, position_of(refused));
        physics.wake(refused);
        physics.ignore_collisions(refused, last);
        EXPECT_FALSE(physics.is_asleep(refused));
        EXPECT_TRUE(physics.touching(refused).empty());
        EXPECT_TRUE(physics.raycast({0, 9, 0}, {0, -1, 0}, 20, {.exclude = {refused}}));
    }
    test.run(1);
    EXPECT_EQ(test.log.errors(), 3U);
    EXPECT_THAT(test.log.text(), AllOf(HasSubstr("Extra"), HasSubstr("max_bodies")));
    EXPECT_NEAR(height_of(last), 0.5F, 0.01F);
    EXPECT_EQ(height_of(extra), 2);
}

TEST(Refusal, TooManyContactsNameTheSettingOnce) {
    TestGame test{with_physics({.max_contacts = 4})};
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
