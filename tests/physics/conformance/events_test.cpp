// Contacts, sleep and triggers.
#include "physics/conformance/rig.hpp"

#include <cmath>

namespace tenon::conformance {
namespace {

using ::testing::MatchesRegex;

const PhysicsSettings weightless{.gravity = Vec3{0}, .worker_threads = 0};

TEST(ConformanceContacts, AIsTheDynamicBodyAndTheNormalPointsIntoIt) {
    TENON_NEEDS(events);
    for (const bool floor_first : {true, false}) {
        Rig rig;
        const BodyId early = floor_first ? rig.floor() : BodyId{};
        const BodyId ball = rig.add(dynamic(sphere(), 3), {1, 2.5F, 2});
        const BodyId ground = floor_first ? early : rig.floor();
        rig.run(1);
        const BodyEvent& contact = rig.first(Kind::began);
        EXPECT_EQ(contact.a, ball);
        EXPECT_EQ(contact.b, ground);
        EXPECT_TRUE(near(contact.normal, {0, 1, 0}));
        EXPECT_TRUE(near(contact.point, {1, 0, 2}, 0.1F));
        EXPECT_NEAR(contact.speed, std::sqrt(2 * g * 2), 0.2F);
        EXPECT_FLOAT_EQ(contact.impulse, 3 * contact.speed);
    }
}

TEST(ConformanceContacts, OfTwoDynamicBodiesAIsTheLaterAndTheImpulseUsesTheReducedMass) {
    TENON_NEEDS(events);
    Rig rig{weightless};
    const BodyId first = rig.add(dynamic(sphere(), 2), {-2, 0, 0});
    const BodyId second = rig.add(
        {.motion = Motion::dynamic, .mass = 6, .shapes = {box(Vec3{1}, {3, 0, 0}), box()}}, {0, 0, 0});
    rig->set_velocity(first, {.linear = {3, 0, 0}});
    rig->set_velocity(second, {.linear = {-1, 0, 0}});
    rig.run(1);
    const BodyEvent& contact = rig.first(Kind::began);
    EXPECT_EQ(contact.a, second);
    EXPECT_EQ(contact.part_a, 1U);
    EXPECT_TRUE(near(contact.normal, {1, 0, 0}));
    EXPECT_NEAR(contact.impulse, 4 * (2.0F * 6 / 8), 0.01F);
}

TEST(ConformanceContacts, BeganNeedsMinContactSpeedAndEndedOnlyFollowsABegan) {
    TENON_NEEDS(events);
    for (const float speed : {0.25F, 0.35F}) {
        Rig rig{weightless};
        const BodyId wall = rig.add(fixed(box()), {0, 0, 0});
        const BodyId ball = rig.add(dynamic(sphere()), {1.1F, 0, 0});
        rig->set_velocity(ball, {.linear = {-speed, 0, 0}});
        rig.run(0.6F);
        rig->set_velocity(ball, {.linear = {1, 0, 0}});
        rig.run(0.5F);
        EXPECT_EQ(rig.story(wall, ball), speed < 0.3F ? "" : "began ended");
    }
}

TEST(ConformanceContacts, ABodyPlacedAtRestMakesNoImpactAtAnyRate) {
    TENON_NEEDS(events);
    for (const std::uint32_t rate : {15U, 30U, 60U}) {
        Rig rig{{.steps_per_second = rate, .worker_threads = 0}};
        const BodyId ground = rig.floor();
        const BodyId body = rig.add(dynamic(box()), {0, 0.5F, 0});
        rig.run(1);
        EXPECT_EQ(rig.story(ground, body), "") << rate;
    }
}

TEST(ConformanceContacts, ABatThatRestedBesideABallStillHitsIt) {
    TENON_NEEDS(events);
    Rig rig{weightless};
    const BodyId bat = rig.add(kinematic(box()), {0, 0, 0});
    const BodyId ball = rig.add(dynamic(sphere()), {1.005F, 0, 0});
    rig.run(0.2F);
    rig.run(0.2F, [&] { rig.drive(bat, {0.1F, 0, 0}); });
    EXPECT_EQ(rig.story(bat, ball), "began");
    EXPECT_NEAR(rig.first(Kind::began).speed, 6, 0.01F);
}

TEST(ConformanceContacts, ABoxThatLandsSleepsAndWakesInPlaceHasOneBeganAndNoEnded) {
    TENON_NEEDS(events);
    Rig rig;
    const BodyId ground = backend_under_test().capabilities.meshes
                              ? rig.add(fixed(mesh(grid_mesh(8, 16))), {0, 0, 0})
                              : rig.floor();
    const BodyId lower = rig.add(dynamic(box()), {0, 1, 0});
    const BodyId upper = rig.add(dynamic(box()), {0, 3, 0});
    rig.run(3);
    rig->wake(upper);
    rig.run(3);
    EXPECT_EQ(rig.story(lower), "slept woke slept");
    EXPECT_EQ(rig.story(ground, lower), "began");
    EXPECT_EQ(rig.story(lower, upper), "began");

    rig->add_impulse(upper, {.linear = {0, 5, 0}});
    rig.run(0.2F);
    EXPECT_EQ(rig.story(lower, upper), "began ended");
    EXPECT_EQ(rig.story(ground, lower), "began");
}

TEST(ConformanceContacts, RemovingOrMovingEitherSideEndsAContactEvenInSleep) {
    TENON_NEEDS(events);
    for (int way = 0; way < 8; ++way) {
        Rig rig;
        const BodyId ground = rig.floor();
        const BodyId body = rig.add(dynamic(box()), {0, 1, 0});
        rig.run(way < 4 ? 0.5F : 2);
        const BodyId side = way % 2 == 0 ? ground : body;
        if (way % 4 < 2) {
            rig->remove_body(side);
        } else {
            rig->teleport(side, {.position = {0, 50, 0}});
        }
        rig.step();
        EXPECT_EQ(rig.story(ground, body), "began ended") << way;
        EXPECT_EQ(rig.first(Kind::ended).a, body);
    }
}

TEST(ConformanceContacts, PersistedIsOptInAndComesOnceAStepUntilSleep) {
    TENON_NEEDS(events);
    Rig rig{{.worker_threads = 0, .persisted_contacts = true}};
    const BodyId ground = rig.floor();
    const BodyId table =
        rig.add({.motion = Motion::dynamic, .shapes = {box(Vec3{1}, {-1, 0, 0}), box(Vec3{1}, {1, 0, 0})}},
                {0, 1, 0});
    rig.run(0.6F);
    EXPECT_THAT(rig.story(ground, table), MatchesRegex("began( persisted)+"));
    ASSERT_EQ(rig.report.events.size(), 1U);
    EXPECT_TRUE(near(rig.report.events.front().normal, {0, 1, 0}));
    rig.run(2);
    EXPECT_TRUE(rig.report.events.empty());
}

TEST(ConformanceContacts, StaticBodiesNeverMeet) {
    TENON_NEEDS(events);
    Rig rig{{.worker_threads = 0, .min_contact_speed = 0, .persisted_contacts = true}};
    const BodyId wall = rig.add(fixed(box()), {0, 0, 0});
    const BodyId other_wall = rig.add(fixed(box()), {0.5F, 0, 0});
    rig.run(0.2F);
    EXPECT_TRUE(rig.events.empty());

    // Control case: a dynamic body that overlaps the first body by the same amount does make contact.
    const BodyId crate = rig.add(dynamic(box()), {-0.5F, 0, 0});
    rig.run(0.2F);
    EXPECT_TRUE(rig.story(wall, crate).starts_with("began")) << rig.story(wall, crate);
    EXPECT_EQ(rig.story(wall, other_wall), "");
}

TEST(ConformanceTriggers, EnterSleepWakeAndLeaveIsOneEnterAndOneExitForAnyShapes) {
    TENON_NEEDS(triggers);
    std::vector<BodyShape> volumes{box({4, 3, 4}), sphere(2)};
    if (backend_under_test().capabilities.meshes) {
        volumes.push_back(mesh(box_mesh({4, 3, 4})));
        volumes.push_back(mesh(box_mesh({4, 3, 4}), ColliderShape::convex_hull));
    }
    for (const BodyShape& volume : volumes) {
        Rig rig;
        rig.floor();
        const BodyId zone = rig.add(trigger(volume), {0, 1, 0});
        const BodyId body =
            rig.add({.motion = Motion::dynamic,
                     .shapes = {box(Vec3{0.4F}, {-0.4F, 0, 0}), box(Vec3{0.4F}, {0.4F, 0, 0})}},
                    {0, 4, 0});
        rig.run(3);
        EXPECT_TRUE(rig->is_asleep(body));
        EXPECT_EQ(rig.story(zone, body), "entered");
        rig->set_velocity(body, {.linear = {8, 3, 0}});
        rig.run(1);
        EXPECT_EQ(rig.story(zone, body), "entered exited");
        EXPECT_EQ(rig.first(Kind::entered).a, zone);
    }
}

TEST(ConformanceTriggers, OneSeesASleeperThatItIsPutOnAndLetsItSleep) {
    TENON_NEEDS(triggers);
    Rig rig;
    rig.floor();
    const BodyId body = rig.add(dynamic(box()), {0, 0.5F, 0});
    rig.run(2);
    const BodyId zone = rig.add(trigger(box()), {0, 1, 0});
    rig.step();
    EXPECT_EQ(rig.story(zone, body), "entered");
    rig->teleport(zone, {.position = {5, 1, 0}});
    rig.step();
    rig->teleport(zone, {.position = {-5, 1, 0}});
    rig.step();
    EXPECT_EQ(rig.story(zone, body), "entered exited");
    EXPECT_TRUE(rig->is_asleep(body));
}

TEST(ConformanceTriggers, RemovingEitherSideIsAnExit) {
    TENON_NEEDS(triggers);
    for (const bool visitor_goes : {true, false}) {
        Rig rig{weightless};
        const BodyId zone = rig.add(trigger(box()), {0, 0, 0});
        const BodyId body = rig.add(dynamic(sphere()), {0, 0, 0});
        rig.run(1);
        rig->remove_body(visitor_goes ? body : zone);
        rig.step();
        EXPECT_EQ(rig.story(zone, body), "entered exited");
    }
}

TEST(ConformanceTriggers, OneSeesKinematicBodiesOnlyOnRequestAndNeverStaticOnes) {
    TENON_NEEDS(triggers);
    Rig rig{weightless};
    BodyDefinition keen = trigger(box());
    keen.sees_kinematic = true;
    const BodyId plain_zone = rig.add(trigger(box()), {0, 0, 0});
    const BodyId keen_zone = rig.add(keen, {0, 0, 0});
    rig.add(fixed(box()), {0, 0, 0});
    rig.add({.motion = Motion::dynamic, .collision_mask = layer_bit(3), .shapes = {box()}}, {0, 0, 0});
    const BodyId hand = rig.add(kinematic(box()), {-3, 0, 0});
    rig.run(1, [&] { rig.drive(hand, {0.1F, 0, 0}); });
    EXPECT_EQ(rig.story(plain_zone, hand), "");
    EXPECT_EQ(rig.story(keen_zone, hand), "entered exited");
    EXPECT_EQ(std::ranges::count(rig.events, Kind::entered, &BodyEvent::kind), 1);
}

TEST(ConformanceTriggers, AFastBallThatCrossesAThinOneWithinAStepStillEntersAndExits) {
    TENON_NEEDS(triggers);
    for (const int spare_zones : {0, 40}) {  // Test with fewer triggers than balls, and with more.
        Rig rig{weightless};
        const BodyId sheet = rig.add(trigger(box({0.04F, 100, 4})), {0, 0, 0});
        for (int index = 0; index < spare_zones; ++index) {
            rig.add(trigger(box()), {0, index, 50});
        }
        std::vector<BodyId> balls;
        for (float index = 0; balls.size() < 20; ++index) {
            balls.push_back(rig.add(dynamic(sphere(0.05F)), {-2 - (index * 0.025F), index, 0}));
            rig->set_velocity(balls.back(), {.linear = {30, 0, 0}});
        }
        const BodyId wide = rig.add(dynamic(sphere(0.05F)), {-2.2F, 0, 2.1F});
        rig->set_velocity(wide, {.linear = {30, 0, 0}});
        rig.run(0.3F);
        for (const BodyId ball : balls) {
            EXPECT_EQ(rig.story(sheet, ball), "entered exited");
        }
        EXPECT_EQ(rig.story(sheet, wide), "");
    }
}

TEST(ConformanceTriggers, OneThatIsSweptPastABodySeesItButATeleportDoesNot) {
    TENON_NEEDS(triggers);
    Rig rig{weightless};
    const BodyId blade = rig.add(trigger(box(Vec3{0.1F})), {-1, 0, 0});
    const BodyId target = rig.add(dynamic(sphere(0.2F)), {0, 0, 0});
    rig.run(1);
    rig.drive(blade, {2, 0, 0});
    rig.step();
    EXPECT_EQ(rig.story(blade, target), "entered exited");
    rig->teleport(target, {.position = {2, 0, 0}});
    rig.step();
    EXPECT_EQ(rig.story(blade, target), "entered exited");
}

}  // namespace
}  // namespace tenon::conformance
