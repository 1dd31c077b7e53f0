#include "world/scheduling/scheduling_test.hpp"

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

using NamedTiming = SchedulingTest;

TEST_F(NamedTiming, ATimerCallsAnActionOrAFunctionAndIsRestartedOrStoppedByName) {
    ASSERT_TRUE(actor().start_timer("Ring", 1));
    ASSERT_TRUE(actor().start_timer("hello", 1, {.call = "greet", .repeats = true}, entity, 2));
    run(0.5F);
    actor().start_timer("Ring", 2);
    run(1.25F);
    EXPECT_EQ(actor().heard, "Owner2 ");
    EXPECT_NEAR(actor().timer_seconds_left("Ring").value_or(-1), 0.75, 1e-4);
    run(1);
    EXPECT_EQ(actor().heard, "Owner2 Owner2 ring ");
    EXPECT_EQ(actor().timer_seconds_left("Ring"), std::nullopt);
    actor().stop_timer("hello");
    run(3);
    EXPECT_EQ(actor().heard, "Owner2 Owner2 ring ");
    EXPECT_EQ(log.text(), "");
}

TEST_F(NamedTiming, ACallThatCannotWorkIsRefusedAtOnceAndLeavesTheOldTimer) {
    actor().start_timer("Ring", 1);
    EXPECT_FALSE(actor().start_timer("Ring", 5, {.call = "Rnig"}));
    EXPECT_THAT(log.text(), HasSubstr("Actor has no action or function 'Rnig'; did you mean 'Ring'?"));
    EXPECT_FALSE(actor().start_timer("greet", 1, {}, entity, "twice"));
    EXPECT_THAT(log.text(),
                HasSubstr("cannot call Actor.greet(other: entity, times: int32): argument 2 should be"));
    EXPECT_FALSE(actor().start_timer("Ring", 1, {}, 3));
    run(1);
    EXPECT_EQ(actor().heard, "ring ");
}

TEST_F(NamedTiming, TimersKeepTheirTimeThroughAHotReloadEvenIfOnStartStartsThemAgain) {
    Actor::at_start = [](Actor& started) { started.start_timer("Ring", 2); };
    reload();
    actor().start_timer("greet", 1.5F, {}, entity, 7);
    run(1);
    reload();
    run(1);
    EXPECT_EQ(actor().heard, "Owner7 ring ");
    EXPECT_EQ(log.text(), "");

    Actor::at_start = [](Actor& started) { started.start_timer("Ring", 3); };
    actor().start_timer("Ring", 2);
    reload();
    EXPECT_NEAR(actor().timer_seconds_left("Ring").value_or(-1), 3, 1e-4);
}

}  // namespace
}  // namespace tenon::testing
