#include <tenon/curve.hpp>

#include <gtest/gtest.h>

#include <algorithm>

namespace tenon::testing {
namespace {

TEST(Curves, TwoKeysMakeAStraightLineThatIsClampedOrRepeated) {
    Curve line = Curve::linear(2, 4);
    EXPECT_FLOAT_EQ(line.evaluate(0.25F), 2.5F);
    EXPECT_EQ(line.evaluate(-1), 2);
    EXPECT_EQ(line.evaluate(1.25F), 4);
    line.wrap = Curve::Wrap::loop;
    EXPECT_FLOAT_EQ(line.evaluate(1.25F), 2.5F);
    EXPECT_FLOAT_EQ(line.evaluate(-0.25F), 3.5F);
    line.wrap = Curve::Wrap::ping_pong;
    EXPECT_FLOAT_EQ(line.evaluate(1.25F), 3.5F);
    EXPECT_EQ(Curve{}.evaluate(1), 0);
}

TEST(Curves, AutomaticSlopesNeverOvershootInAnyOrderOfKeys) {
    const Curve curve{.keys = {{0, 0}, {0.1F, 9}, {0.8F, 10}, {1, -3}}};
    Curve shuffled = curve;
    std::ranges::rotate(shuffled.keys, shuffled.keys.begin() + 2);
    float last = 0;
    for (int step = 1; step <= 100; ++step) {
        const float time = static_cast<float>(step) / 100;
        const float value = curve.evaluate(time);
        EXPECT_EQ(value > last, step <= 80) << time;
        EXPECT_EQ(shuffled.evaluate(time), value);
        last = value;
    }
    EXPECT_EQ(curve.evaluate(0.8F), 10);
}

TEST(Curves, SlopesAndInterpolationShapeEachSegment) {
    using enum CurveKey::Interpolation;
    const Curve square{.keys = {{.time = 0, .out_slope = 0}, {.time = 2, .value = 4, .in_slope = 4}}};
    EXPECT_FLOAT_EQ(square.evaluate(1.5F), 2.25F);
    const Curve steps{.keys = {{0, 1, constant}, {1, 2, linear}, {2, 4, linear}, {2, 8}}};
    EXPECT_EQ(steps.evaluate(0.99F), 1);
    EXPECT_EQ(steps.evaluate(1.5F), 3);
    EXPECT_EQ(steps.evaluate(2), 8);
}

TEST(Gradients, BlendOrHoldTheirColours) {
    Gradient fade = Gradient::linear({1, 0, 0, 1}, {0, 0, 1, 0});
    EXPECT_EQ(fade.evaluate(0.25F), (Color{0.75F, 0, 0.25F, 0.75F}));
    EXPECT_EQ(fade.evaluate(3), (Color{0, 0, 1, 0}));
    fade.interpolation = Gradient::Interpolation::constant;
    EXPECT_EQ(fade.evaluate(0.9F), (Color{1, 0, 0, 1}));
    EXPECT_EQ(Gradient{}.evaluate(0), Color{});
}

}  // namespace
}  // namespace tenon::testing
