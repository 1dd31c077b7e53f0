// Tests physics queries at the entity level.
#include "support/test_game.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;

std::vector<std::string> names_hit(const std::vector<Hit>& hits) {
    std::vector<std::string> names;
    std::ranges::transform(hits, std::back_inserter(names), [](const Hit& hit) { return hit.entity.name(); });
    return names;
}

TEST(Queries, TheySeeBodiesInTheFrameThatMakesThemAndNameThePart) {
    TestGame test{with_physics({.layer_names = {"Default", "", "Props"}})};
    Physics& physics = test.physics();
    test.floor();
    const Entity table = test.body("Table", {0, 2, 0});
    const Entity lamp = test.collider("Lamp", {0, 1, 0}, ColliderShape::sphere, table);
    table.get<RigidBody>()->layer = physics.layer("Props");
    test.collider("Zone", {0, 6, 0}).get<Collider>()->trigger = true;

    const Hit hit = physics.raycast({0, 9, 0}, {0, -20, 0}).value();
    EXPECT_EQ(hit.entity, table);
    EXPECT_EQ(hit.collider, lamp);
    EXPECT_NEAR(hit.distance, 5.5F, 0.001F);
    const auto down = [&](const QueryFilter& filter) {
        return names_hit(physics.raycast_all({0, 9, 0}, {0, -1, 0}, 100, filter));
    };
    EXPECT_THAT(down({.triggers = true}), ElementsAre("Zone", "Table", "Floor"));
    EXPECT_THAT(down({.layers = layer_bit(2)}), ElementsAre("Table"));
    EXPECT_THAT(down({.exclude = {lamp, Entity{}}}), ElementsAre("Floor"));
    EXPECT_FALSE(physics.raycast({0, 9, 0}, Vec3{0}));

    EXPECT_NEAR(physics.cast_shape(QueryShape::capsule(0.2F, 2), {0, 9, 0}, {0, -3, 0})->distance, 4.5F,
                0.002F);
    EXPECT_NEAR(
        physics
            .cast_shape(QueryShape::cylinder(0.2F, 2, from_euler_angles({90, 0, 0})), {4, 9, 0}, {0, -1, 0})
            ->distance,
        8.8F, 0.002F);
    EXPECT_THAT(names_hit(physics.overlap(QueryShape::box({1, 4, 1}), {0, 3, 0})), ElementsAre("Table"));
    table.set_active(false);
    EXPECT_THAT(down({}), ElementsAre("Floor"));
    EXPECT_EQ(test.log.text(), "");
}

TEST(Queries, WithNoBackendAndInEditModeRaysHitTheTrianglesThatAreDrawn) {
    for (const bool playing : {true, false}) {
        TestGame test{{.playing = playing}, playing ? std::make_shared<Registry>() : jolt_registry()};
        const Entity ball = test.game.world().create("Ball");
        ball.add<MeshRenderer>()->mesh.primitive = Primitive::sphere;
        ball.transform().set_scale({2, 4, 2});
        ball.transform().set_euler_angles({0, 0, 90});
        const Entity plane = test.game.world().create("Plane");
        plane.add<MeshRenderer>()->mesh.primitive = Primitive::plane;
        plane.transform().set_position({0.01F, -3, 0.01F});

        const Hit hit = test.physics().raycast({0.01F, 9, 0.01F}, {0, -1, 0}).value();
        EXPECT_EQ(hit.entity, ball);
        EXPECT_TRUE(near(hit.point, {0.01F, 1, 0.01F}));
        EXPECT_TRUE(near(hit.normal, {0, 1, 0}, 0.15F));  // The normal of one flat face.
        EXPECT_EQ(test.physics().raycast({0.01F, 9, 0.01F}, {0, -1, 0}, 20, {.exclude = {ball}})->entity,
                  plane);
        EXPECT_FALSE(test.physics().raycast({0.01F, 9, 0.01F}, {0, -1, 0}, 7));
        EXPECT_FALSE(test.physics().raycast({0.01F, 9, 0.01F}, {0, -1, 0}, 20, {.layers = layer_bit(1)}));
        EXPECT_FALSE(test.physics().raycast({1.9F, 9, 0.9F}, {0, -1, 0}));  // Inside its bounding box.
        EXPECT_EQ(test.log.text(), "");
    }
}

}  // namespace
}  // namespace tenon::testing
