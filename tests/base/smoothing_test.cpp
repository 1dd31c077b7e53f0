#include <tenon/noise.hpp>
#include <tenon/smoothing.hpp>

#include <gtest/gtest.h>

#include <algorithm>

namespace tenon::testing {
namespace {

TEST(MoveTowards, MovesByTheDistanceAndNeverPassesTheTarget) {
    EXPECT_EQ(move_towards(1.0F, -5, 2), -1);
    EXPECT_EQ(move_towards(1.0, 1.5, 2), 1.5);
    EXPECT_EQ(move_towards(Vec2{0}, {6, 8}, 5), Vec2(3, 4));
    EXPECT_EQ(move_towards(Vec3{1}, Vec3{1}, 0), Vec3{1});
    const Quat target = from_euler_angles({0, 270, 0});
    EXPECT_NEAR(to_euler_angles(move_towards(from_euler_angles(Vec3{0}), target, 30)).y, -30, 1e-3);
    EXPECT_EQ(move_towards(from_euler_angles(Vec3{0}), target, 91), target);
}

float damped_after_a_second(int frames, float max_speed) {
    float value = 0;
    float velocity = 0;
    for (int frame = 0; frame < frames; ++frame) {
        value = smooth_damp(value, 10, velocity, 0.5F, 1 / static_cast<float>(frames), max_speed);
        EXPECT_LT(value, 10);
    }
    return value;
}

TEST(SmoothDamp, FollowsACriticallyDampedSpringAtAnyFrameRate) {
    const double exact = 10 * (1 - (5 * std::exp(-4.0)));
    EXPECT_NEAR(damped_after_a_second(2, 1000), exact, 1e-4);
    EXPECT_NEAR(damped_after_a_second(240, 1000), exact, 1e-4);
    EXPECT_LT(damped_after_a_second(240, 2), 2);
}

TEST(Noise, IsSmoothBoundedAndDependsOnItsSeed) {
    float lowest = 0;
    float highest = 0;
    int equal_for_another_seed = 0;
    for (int step = -2000; step < 2000; ++step) {
        const double x = step * 0.01;
        const float value = noise(x, {.seed = 1});
        ASSERT_NEAR(value, noise(x + 0.01, {.seed = 1}), 0.04);
        lowest = std::min(lowest, value);
        highest = std::max(highest, value);
        equal_for_another_seed += value == noise(x, {.seed = 2}) ? 1 : 0;
    }
    EXPECT_LT(lowest, -0.4);
    EXPECT_GT(highest, 0.4);
    EXPECT_EQ(equal_for_another_seed, 0);
    EXPECT_NE(noise(Vec3{1, 2, 3}), noise(Vec3{1, 2, 4}));
    EXPECT_EQ(noise(std::nan("")), 0);
}

TEST(Noise, NeverChangesBetweenVersions) {
    EXPECT_FLOAT_EQ(noise(Vec3{0.3F, -7.5F, 120}, {.seed = 42, .octaves = 3}), -0.11954918F);
}

}  // namespace
}  // namespace tenon::testing
