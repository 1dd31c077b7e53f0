// Rope and Cloth.
#include "support/test_game.hpp"
#include "world/generated_geometry.hpp"

namespace tenon::testing {
namespace {

class SoftKinds : public ::testing::Test, protected TestGame {
protected:
    Entity at(const Vec3& position) {
        const Entity entity = game.world().create("Soft");
        entity.transform().set_position(position);
        return entity;
    }

    static Bounds drawn(Entity entity) {
        return generated_model(entity)->bounds.transformed(entity.transform().world_matrix());
    }
};

TEST_F(SoftKinds, ARopeHangsAtItsLengthFollowsItsEntityAndIsDrawnThere) {
    const Entity line = at({0, 5, 0});
    auto* rope = line.add<Rope>();
    rope->length = 3;
    rope->end = {3, 0, 0};
    rope->damping = 3;
    run(8);
    EXPECT_TRUE(near(line.read<Rope>()->points().back(), {0, 2, 0}, 0.02F));
    EXPECT_TRUE(near(drawn(line).center(), {0, 3.5F, 0}, 0.02F));
    EXPECT_TRUE(near(drawn(line).size(), {0.06F, 3.03F, 0.06F}, 0.03F));

    line.transform().translate({0.5F, 0, 0});
    run(8);
    EXPECT_TRUE(near(line.read<Rope>()->points().back(), {0.5F, 2, 0}, 0.02F));
    EXPECT_EQ(log.text(), "");
}

TEST_F(SoftKinds, ARopeBetweenTwoPinsSagsAsACatenary) {
    const Entity post = at({1, 5, 0});
    const Entity line = at({-1, 5, 0});
    auto* rope = line.add<Rope>();
    rope->length = 2 * std::sinh(1.0F);  // The arc length of y = cosh x.
    rope->end = Vec3{0};
    rope->end_entity = post;
    rope->pin_end = true;
    run(5);
    EXPECT_TRUE(near(line.read<Rope>()->points().at(10), {0, 5 - (std::cosh(1.0F) - 1), 0}, 0.02F));
    post.transform().translate({0, 0, 0.2F});
    game.step();
    EXPECT_TRUE(near(line.read<Rope>()->points().back(), {1, 5, 0.2F}, 0.001F));
}

TEST_F(SoftKinds, ASheetCatchesABallUntilItIsInactiveOrGone) {
    const Entity sheet = at({0, 3, 0});
    sheet.add<Cloth>();
    const Entity ball = body("Ball", {0, 5, 0}, ColliderShape::sphere);
    run(4);
    EXPECT_TRUE(near(position_of(ball), {0, 3.1F, 0}, 0.25F));
    EXPECT_NEAR(drawn(sheet).min.y, height_of(ball) - 0.52F, 0.15F);
    EXPECT_NEAR(drawn(sheet).max.y, 3, 0.01F);

    const std::vector<Vec3> sagging = sheet.read<Cloth>()->points();
    sheet.set_active(false);
    run(1);
    EXPECT_LT(height_of(ball), 0);
    sheet.set_active(true);
    EXPECT_EQ(sheet.read<Cloth>()->points(), sagging);
    EXPECT_EQ(physics().raycast({0.3F, 9, 0.2F}, {0, -1, 0})->entity, sheet);
    sheet.destroy();
    EXPECT_EQ(physics().raycast({0.3F, 9, 0.2F}, {0, -1, 0})->entity, ball);
    EXPECT_EQ(log.text(), "");
}

TEST_F(SoftKinds, ASlackNetHoldsABallWithoutThrowingItBack) {
    auto* net = at({0, 3, 0}).add<Cloth>();
    net->pins = ClothPins::all_edges;
    net->slack = 0.1F;
    run(1);
    const Entity ball = body("Ball", {0.2F, 5, 0.1F}, ColliderShape::sphere);
    run(0.7F);
    for (int step = 0; step < 600; ++step) {
        game.step();
        ASSERT_NEAR(height_of(ball), 3, 0.4F) << step;  // At 3.5 it would lie level with the rim.
    }
}

TEST_F(SoftKinds, AChangeDuringPlayLaysASheetOutAnew) {
    const Entity sheet = at({0, 3, 0});
    sheet.add<Cloth>();
    run(0.5F);
    auto* cloth = sheet.get<Cloth>();
    cloth->pins = ClothPins::front_edge;
    cloth->columns = 4;
    cloth->damping = 3;
    run(6);
    EXPECT_EQ(sheet.read<Cloth>()->points().size(), 5U * 17);
    EXPECT_TRUE(near(sheet.read<Cloth>()->points().back(), {1, 1, -1}, 0.05F));
}

TEST(SoftBodyStep, AFarMoveLaysOutAnewWithOneWarningUnlessTheSettingAllowsIt) {
    for (const float limit : {2.0F, 50.0F}) {
        TestGame test{with_physics({.max_soft_body_step = limit})};
        const Entity line = test.game.world().create("Line");
        const Entity sheet = test.game.world().create("Sheet");
        line.add<Rope>();
        sheet.add<Cloth>();
        for (const float x : {0.0F, 10.0F, 20.0F}) {
            line.transform().set_position({x, 0, 0});
            sheet.transform().set_position({x, 0, 9});
            test.game.step();
        }
        const std::string log = test.log.text();
        const bool limited = limit < 10;
        EXPECT_EQ(std::ranges::count(log, '\n'), limited ? 2 : 0) << log;
        EXPECT_EQ(log.contains("max_soft_body_step"), limited);
        EXPECT_EQ(near(line.read<Rope>()->points().back(), {20, -2, 0}, 0.05F), limited);
    }
}

TEST(SoftKindsInEditMode, TheyAreDrawnAtRest) {
    TestGame test{{.playing = false}};
    const Entity line = test.game.world().create("Line");
    const Entity sheet = test.game.world().create("Sheet");
    line.add<Rope>();
    sheet.add<Cloth>();
    test.run(0.5F);
    EXPECT_TRUE(near(generated_model(line)->bounds.center(), {0, -1, 0}));
    EXPECT_TRUE(near(generated_model(sheet)->bounds.size(), {2, 0, 2}));
    EXPECT_EQ(test.log.text(), "");
}

}  // namespace
}  // namespace tenon::testing
