#include "support/test_game.hpp"

#include <limits>

namespace tenon::testing {
namespace {

/// Records a letter and the entity's height in each callback.
class FrameDiary : public ComponentPlugin {
public:
    std::string calls;
    std::vector<float> heights;

    void on_fixed_update(float /*seconds*/) override { note('F'); }
    void on_update(float /*seconds*/) override { note('U'); }
    void on_late_update(float /*seconds*/) override { note('L'); }

private:
    void note(char letter) {
        calls += letter;
        heights.push_back(transform().position().y);
    }
};
TENON_COMPONENT(FrameDiary, "Tests/Frame Diary");

/// Uses physics at both the start and the end of its lifetime.
class SelfLauncher : public ComponentPlugin {
public:
    void on_attach() override {
        physics().set_velocity(entity(), {1, 0, 0});
        physics().add_impulse(entity(), {0, 0, 2});
    }

    void on_detach() override { physics().add_force(entity(), {0, 1, 0}); }
};
TENON_COMPONENT(SelfLauncher, "Tests/Self Launcher");

Entity diarist(TestGame& test) {
    const Entity entity = test.body("Diarist", {0, 0, 0});
    entity.add<FrameDiary>();
    return entity;
}

long steps_of(Entity entity) {
    return std::ranges::count(entity.read<FrameDiary>()->calls, 'F');
}

TEST(Game, PhysicsRunsBetweenTheFixedUpdateAndTheUpdate) {
    TestGame test;
    const Entity entity = diarist(test);
    test.game.step();
    const FrameDiary& diary = *entity.read<FrameDiary>();
    ASSERT_EQ(diary.calls, "FUL");
    EXPECT_EQ(diary.heights[0], 0);
    EXPECT_LT(diary.heights[1], 0);
}

TEST(Game, TheSimulationDoesNotDependOnTheFrameRate) {
    const auto fall = [](int frames_a_second) {
        TestGame test;
        const Entity entity = diarist(test);
        for (int frame = 0; frame < frames_a_second; ++frame) {
            test.game.advance(1.0 / frames_a_second);
        }
        EXPECT_EQ(steps_of(entity), 60);
        EXPECT_NEAR(test.game.world().time(), 1, 1e-5);
        return height_of(entity);
    };
    EXPECT_EQ(fall(24), fall(60));
    EXPECT_EQ(fall(144), fall(60));
}

TEST(Game, FramesThatJitterAroundAStepGetOneEach) {
    TestGame test;
    const Entity entity = diarist(test);
    for (const double jitter : {-0.002, 0.003, -0.002, 0.001}) {
        test.game.advance(Game::step_seconds + jitter);
    }
    EXPECT_EQ(entity.read<FrameDiary>()->calls, "FULFULFULFUL");
}

TEST(Game, AStallIsNotCaughtUpWith) {
    TestGame test;
    const Entity entity = diarist(test);
    test.game.advance(3600);
    EXPECT_EQ(steps_of(entity), Game::max_steps_per_frame);
    test.game.advance(Game::step_seconds);
    EXPECT_EQ(steps_of(entity), Game::max_steps_per_frame + 1);
}

TEST(Game, ALengthThatMakesNoSenseCountsAsNone) {
    TestGame test;
    const Entity entity = diarist(test);
    test.game.advance(-1);
    test.game.advance(std::numeric_limits<double>::quiet_NaN());
    EXPECT_EQ(entity.read<FrameDiary>()->calls, "ULUL");
    EXPECT_EQ(test.game.world().time(), 0);
}

TEST(Game, APluginCanPushItsBodyAsSoonAsItIsAttached) {
    TestGame test;
    const Entity entity = test.body("Rocket", {0, 0, 0});
    entity.add<SelfLauncher>();
    EXPECT_TRUE(near(entity.read<RigidBody>()->velocity, {1, 0, 2}));
}

TEST(Game, EditModeSimulatesNothingButPhysicsIsSafeToCall) {
    TestGame test{{.playing = false}};
    const Entity entity = diarist(test);
    entity.add<SelfLauncher>();
    test.run(0.5F);
    EXPECT_FALSE(test.game.world().playing());
    EXPECT_EQ(position_of(entity), Vec3{0});
    EXPECT_EQ(entity.read<RigidBody>()->velocity, (Vec3{1, 0, 0}));
    EXPECT_EQ(entity.read<FrameDiary>()->calls, "");
    EXPECT_EQ(test.log.text(), "");
}

TEST(Game, TwoGamesHaveSeparateSimulations) {
    TestGame with_floor;
    TestGame without;
    with_floor.floor();
    const Entity lands = with_floor.body("Box", {0, 1, 0});
    const Entity falls = without.body("Box", {0, 1, 0});
    for (int frame = 0; frame < 60; ++frame) {
        with_floor.game.step();
        without.game.step();
    }
    EXPECT_NEAR(height_of(lands), 0.5F, 0.01F);
    EXPECT_LT(height_of(falls), -3);
}

TEST(Game, TheSeedDecidesTheIdsOfNewEntities) {
    const auto first_id = [](std::uint64_t seed) {
        return TestGame{{.seed = seed}}.game.world().create("New").id();
    };
    EXPECT_EQ(first_id(7), first_id(7));
    EXPECT_NE(first_id(7), first_id(8));
}

}  // namespace
}  // namespace tenon::testing
