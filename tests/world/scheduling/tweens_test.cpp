#include "world/scheduling/scheduling_test.hpp"

#include <tenon/curve.hpp>

#include <random>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

using Tweening = SchedulingTest;

TEST(Easings, MatchTheStandardValues) {
    // The values at a quarter and at three quarters of the way.
    const std::vector<std::tuple<Ease, float, float>> expected{{Ease::linear, 0.25F, 0.75F},
                                                               {Ease::in_sine, 0.07612F, 0.61732F},
                                                               {Ease::in_out_sine, 0.14645F, 0.85355F},
                                                               {Ease::out_quad, 0.4375F, 0.9375F},
                                                               {Ease::out_cubic, 37.0F / 64, 63.0F / 64},
                                                               {Ease::in_out_quart, 0.03125F, 0.96875F},
                                                               {Ease::in_quint, 0.00098F, 0.2373F},
                                                               {Ease::out_expo, 0.82322F, 0.99448F},
                                                               {Ease::in_circ, 0.03175F, 0.33856F},
                                                               {Ease::out_back, 0.81741F, 1.06414F},
                                                               {Ease::in_out_back, -0.09968F, 1.09968F},
                                                               {Ease::out_elastic, 0.91161F, 1.00552F},
                                                               {Ease::in_out_elastic, 0.01197F, 0.98803F},
                                                               {Ease::out_bounce, 0.47266F, 0.97266F},
                                                               {Ease::in_out_bounce, 0.11719F, 0.88281F}};
    for (const auto& [ease, quarter, three_quarters] : expected) {
        EXPECT_NEAR(eased(ease, 0.25F), quarter, 1e-4) << int{std::to_underlying(ease)};
        EXPECT_NEAR(eased(ease, 0.75F), three_quarters, 1e-4) << int{std::to_underlying(ease)};
    }
}

TEST(Easings, EachGoesFromZeroToOneWithoutAJump) {
    for (const Enumerator& each : value_type<Ease>().enumerators()) {
        const auto ease = static_cast<Ease>(each.value);
        EXPECT_EQ(eased(ease, 0), 0) << each.name;
        EXPECT_EQ(eased(ease, 1), 1) << each.name;
        for (int step = 0; step < 2000; ++step) {
            const auto time = static_cast<float>(step) / 2000;
            ASSERT_NEAR(eased(ease, time), eased(ease, time + (1.0F / 2000)), 0.04) << each.name << time;
        }
    }
}

TEST_F(Tweening, EachTypeIsHalfwayAtHalfTimeAndEndsExactly) {
    Actor& own = actor();
    double precise = 1e9;
    float volume = 0;
    const Quat quarter_turn = from_euler_angles({0, 90, 0});
    const Subscription all =
        own.start(tween(own.angle, 0.3F, 1)
                      .with(tween(own.count, -8, 1))
                      .with(tween(own.offset, {2, 4, 6}, 1, Ease::in_quad))
                      .with(tween(own.tint, Color{0, 0, 0, 0}, 1))
                      .with(tween(own.turn, quarter_turn, 1))
                      .with(tween(precise, 1e9 + 1, 1))
                      .with(tween_with(2.0F, 4.0F, 1, [&](float now) { volume = now; })));
    run(0.5F);
    EXPECT_NEAR(own.angle, 0.15, 1e-5);
    EXPECT_EQ(own.count, -4);
    EXPECT_TRUE(near(own.offset, {0.5, 1, 1.5}, 1e-4F));
    EXPECT_NEAR(own.tint.a, 0.5, 1e-5);
    EXPECT_NEAR(to_euler_angles(own.turn).y, 45, 1e-3);
    EXPECT_NEAR(precise, 1e9 + 0.5, 1e-4);
    EXPECT_NEAR(volume, 3, 1e-5);
    run(0.5F);
    EXPECT_EQ(std::tuple(own.angle, own.count, precise, volume), std::tuple(0.3F, -8, 1e9 + 1, 4.0F));
    EXPECT_EQ(own.turn, quarter_turn);
    EXPECT_FALSE(own.is_running(all));
}

TEST_F(Tweening, TransformsAndAttributesAreFoundByName) {
    const Entity child = world.create("Child", entity);
    entity.transform().set_position({10, 0, 0});
    Actor& other = other_actor();
    actor().start(tween_angles(entity, {720, 0, 0}, 1)
                      .with(tween(entity, "scale", 3, 1))
                      .with(tween(other.entity(), "position.y", 2, 1).from(-2).relative())
                      .with(tween_rotation(other.entity(), from_euler_angles({0, 350, 0}), 1))
                      .with(tween(child, "world_position", Vec3{10, 4, 0}, 1))
                      .with(tween(other, "span.high.y", 8, 1))
                      .with(tween(other, "turn", Vec3{0, 0, 60}, 1)));
    run(0.5F);
    EXPECT_TRUE(near(entity.transform().euler_angles(), {360, 0, 0}));
    EXPECT_TRUE(near(entity.transform().scale(), Vec3{2}));
    EXPECT_TRUE(near(other.transform().position(), {0, -1, 0}));
    EXPECT_TRUE(near(other.transform().euler_angles(), {0, -5, 0}));
    EXPECT_TRUE(near(position_of(child), {10, 2, 0}));
    EXPECT_NEAR(other.span.high.y, 4, 1e-4);
    EXPECT_TRUE(near(to_euler_angles(other.turn), {0, 0, 30}));
}

TEST_F(Tweening, ACurveShapesTheChangeAndAnIntegerStaysInItsRange) {
    const Curve punch{.keys = {{.time = 0}, {.time = 0.5F, .value = 2}, {.time = 1}}};
    actor().start(tween(actor().small, 200, 1, punch));
    run(0.5F);
    EXPECT_EQ(actor().small, 255);
    run(0.5F);
    EXPECT_EQ(actor().small, 0);
}

TEST_F(Tweening, SequencesLoopsAndPingPongsKeepExactTime) {
    float& value = actor().angle;
    actor().start(tween(value, 1, 1)
                      .then_wait(1)
                      .then(tween(value, 3, 1).loop(2))
                      .ping_pong(1)
                      .then(tween(value, -1, 1).loop()));
    for (const float expected : {0.5F, 1.0F, 2.0F, 2.0F, 2.0F, 2.0F, 1.0F, 0.5F, -0.5F, -0.5F}) {
        run(0.5F);
        EXPECT_NEAR(value, expected, 1e-4) << world.time();
        run(0.5F);
    }
}

/// Returns a random tween of those values. Steps that run at the same time change different values.
Tween random_tween(std::mt19937& random, std::span<float> values, int depth) {
    const auto pick = [&random](int count) {
        return static_cast<int>(random() % static_cast<unsigned>(count));
    };
    const int choice = depth == 0 ? 0 : pick(5);
    if (choice == 0) {
        float& value = values[random() % values.size()];
        const auto to = static_cast<float>(pick(20));
        return tween(value, to, static_cast<float>(pick(5)) * 0.0173F, Ease::in_out_sine);
    }
    if (choice == 1 && values.size() > 1) {
        Tween first = random_tween(random, values.first(values.size() / 2), depth - 1);
        return std::move(first).with(random_tween(random, values.subspan(values.size() / 2), depth - 1));
    }
    Tween inner = random_tween(random, values, depth - 1);
    return choice == 2   ? std::move(inner).loop(1 + pick(3))
           : choice == 3 ? std::move(inner).ping_pong(1 + pick(2))
                         : std::move(inner).then(random_tween(random, values, depth - 1));
}

TEST_F(Tweening, AnyTweenGivesTheSameValuesAtAnyFrameRate) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        std::array<std::vector<std::array<float, 4>>, 2> samples;
        for (const int frames_per_sample : {1, 16}) {
            std::mt19937 random{seed};
            std::array<float, 4> values{};
            const Subscription running = actor().start(random_tween(random, values, 4).loop());
            for (int sample = 0; sample < 8; ++sample) {
                for (int frame = 0; frame < frames_per_sample; ++frame) {
                    world.run_timers(0.25F / static_cast<float>(frames_per_sample));
                }
                samples[frames_per_sample == 1 ? 0 : 1].push_back(values);
            }
            actor().cancel(running);
        }
        for (std::size_t sample = 0; sample < samples[0].size(); ++sample) {
            ASSERT_THAT(samples[0][sample],
                        ::testing::Pointwise(::testing::FloatNear(1e-3F), samples[1][sample]))
                << "seed " << seed << ", sample " << sample;
        }
    }
}

TEST_F(Tweening, EachClockFollowsPauseAsItShould) {
    Actor& own = actor();
    own.start(tween(own.angle, 1, 1));
    own.start(tween(own.span.low, 1, 1).in_fixed_steps());
    own.start(tween(own.unsaved, 1, 1).real_time());
    world.set_paused(true);
    run(0.25F);
    world.set_paused(false);
    own.set_enabled(false);
    run(3);
    own.set_enabled(true);
    world.set_time_scale(2);
    run(0.25F);
    EXPECT_TRUE(near({own.angle, own.span.low, own.unsaved}, {0.5, 0.5, 0.5}, 1e-4F));
}

TEST_F(Tweening, ANewTweenOfTheSameValueStopsTheOldOneAndItsTaskContinues) {
    bool has_continued = false;
    actor().start([&]() -> Task {
        co_await tween(actor().angle, 100, 10).then(tween(actor().angle, 200, 1));
        has_continued = true;
    });
    const Subscription unrelated = actor().start(tween(actor().span.low, 1, 20));
    run(1);
    other_actor().start(tween(actor(), "angle", 0, 1));
    run(0.5F);
    EXPECT_TRUE(has_continued);
    EXPECT_NEAR(actor().angle, 5, 1e-3);
    run(12);
    EXPECT_EQ(actor().angle, 0);
    EXPECT_TRUE(actor().is_running(unrelated));
}

TEST_F(Tweening, ATweenOfAWholeVectorStopsThoseOfItsPartsWhichDoNotStopEachOther) {
    Actor& own = actor();
    const std::array parts{own.start(tween(entity, "position.x", 1, 1).loop()),
                           own.start(tween(entity, "position.y", 1, 1).loop()),
                           own.start(tween(own.offset.y, 1, 1).loop()),
                           own.start(tween(own, "offset.z", 1, 1).loop())};
    const auto running = [&] {
        step();
        return std::ranges::count_if(parts, [&](Subscription each) { return own.is_running(each); });
    };
    EXPECT_EQ(running(), 4);
    own.start(tween_position(entity, Vec3{5}, 1));
    EXPECT_EQ(running(), 2);
    own.start(tween(own.offset, Vec3{5}, 1));
    EXPECT_EQ(running(), 0);
}

TEST_F(Tweening, NothingStartsInEditModeWhereItsChangesCouldNotBeSaved) {
    TestWorld editing;
    Actor& edited = *editing.world.create("Edited").add<Actor>();
    EXPECT_FALSE(edited.is_running(edited.start(tween(edited.angle, 1, 1).from(5))));
    EXPECT_FALSE(edited.start_timer("Ring", 0.5F));
    editing.world.run_timers(1);
    EXPECT_EQ(edited.angle, 0);
    EXPECT_EQ(edited.heard, "");
    EXPECT_EQ(editing.log.warnings(), 2);
    EXPECT_THAT(editing.log.text(), HasSubstr("Actor: tasks, tweens and named timers run only during play"));
}

TEST_F(Tweening, ATweenEndsWhenItsTargetIsDestroyedAndNeverWritesToItsSuccessor) {
    Actor& doomed = other_actor();
    const std::array tweens{actor().start(tween(doomed.angle, 1, 1).loop()),
                            actor().start(tween(doomed, "count", 9, 1).loop()),
                            actor().start(tween_position(doomed.entity(), Vec3{1}, 1).loop())};
    step();
    EXPECT_GT(doomed.angle, 0);
    doomed.entity().destroy();
    world.hierarchy().collect();
    const Actor& successor = other_actor();
    run(0.5F);
    EXPECT_EQ(std::tuple(successor.angle, successor.count), std::tuple(0, 0));
    EXPECT_EQ(successor.transform().position(), Vec3{0});
    for (const Subscription each : tweens) {
        EXPECT_FALSE(actor().is_running(each));
    }
}

TEST_F(Tweening, PhysicsFollowsATweenOfACollider) {
    const Entity wall = collider("Wall", {0, 0, 0});
    actor().start(tween(wall.get<Collider>()->size.x, 10, 0.5F));
    step();
    EXPECT_FALSE(physics().raycast({4, 5, 0}, {0, -1, 0}, 10));
    run(1);
    EXPECT_TRUE(physics().raycast({4, 5, 0}, {0, -1, 0}, 10));
}

TEST_F(Tweening, MistakesAreRefusedWithTheirCause) {
    const auto refused = [](const char* text) {
        return ThrowsMessage<std::invalid_argument>(HasSubstr(text));
    };
    Actor& own = actor();
    EXPECT_THAT([&] { return tween(own, "angel", 1, 1); },
                refused("no attribute 'angel'; did you mean 'angle'?"));
    EXPECT_THAT([&] { return tween(own, "heard", 1, 1); }, refused("Actor.heard: it is not a number"));
    EXPECT_THAT([&] { return tween(own, "tint.x", 1, 1); }, refused("it has no part 'x'"));
    EXPECT_THAT([&] { return tween(entity, "angle", 1, 1); },
                refused("to tween an attribute, pass its component"));
    EXPECT_THAT([&] { return tween(entity, "position", Vec2{1}, 1); },
                refused("needs 3 numbers, but was given 2"));
    EXPECT_THAT([&] { return tween(own.angle, std::nanf(""), 1); }, refused("not finite"));
    EXPECT_THAT([&] { return tween(own.angle, 1, 1).loop().then_wait(1); }, refused("never ends"));
    EXPECT_THAT([&] { return tween(own.angle, 1, 1).loop(0); }, refused("at least once"));
    EXPECT_THAT([&] { return tween(own.angle, 1, 1).real_time().in_fixed_steps(); }, refused("both"));
}

TEST_F(Tweening, ATweenOfAnAttributeContinuesThroughAHotReload) {
    const Entity other = other_actor().entity();
    const Subscription own = actor().start(tween(actor().span.high.x, 4, 1).then(tween(actor().angle, 2, 1)));
    actor().start(tween(other.get<Actor>()->offset, Vec3{2}, 2));
    actor().start(tween(actor().unsaved, 1, 2));
    run(0.5F);
    reload();
    EXPECT_THAT(log.text(), HasSubstr("Actor: the hot reload ended a tween"));
    EXPECT_EQ(log.diagnostics.size(), 1);
    EXPECT_TRUE(actor().is_running(own));
    run(1);
    EXPECT_EQ(actor().span.high.x, 4);
    EXPECT_NEAR(actor().angle, 1, 1e-4);
    EXPECT_TRUE(near(other.get<Actor>()->offset, Vec3{1.5}));
    EXPECT_EQ(actor().unsaved, 0);
}

TEST_F(Tweening, ALoopThatOnStartBeginsDoesNotDriftWithEachHotReload) {
    Actor::at_start = [](Actor& started) {
        started.start(tween(started.angle, 4, 1).relative().ping_pong());
    };
    for (int round = 0; round < 3; ++round) {
        reload();
        run(0.5F);
        EXPECT_NEAR(actor().angle, 2, 1e-4);
    }
    EXPECT_EQ(log.text(), "");
}

}  // namespace
}  // namespace tenon::testing
