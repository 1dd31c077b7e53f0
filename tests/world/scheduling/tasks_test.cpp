#include "world/scheduling/scheduling_test.hpp"

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

struct Bang {
    int strength = 0;
};

/// Appends to a string when it is destroyed.
class Farewell {
public:
    Farewell(std::string& trace, std::string text) : trace_(&trace), text_(std::move(text)) {}
    Farewell(const Farewell&) = delete;
    Farewell& operator=(const Farewell&) = delete;
    ~Farewell() { *trace_ += text_; }

private:
    std::string* trace_;
    std::string text_;
};

class CppTasks : public SchedulingTest {
protected:
    ~CppTasks() override { world.clear(); }

    Task note_after(Wait wait, std::string text) {
        co_await std::move(wait);
        trace += text;
    }

    std::string trace;
};

TEST_F(CppTasks, StartRunsUpToTheFirstWaitAndEachWaitEndsInItsFrame) {
    std::vector<std::uint64_t> frames;
    const Subscription task = actor().start([&]() -> Task {
        frames.push_back(world.frame());
        co_await wait(0.5F);
        frames.push_back(world.frame());
        co_await wait_frames(3);
        frames.push_back(world.frame());
        co_await wait_fixed_step();
        frames.push_back(world.frame());
        co_await tenon::wait_until([&] { return world.frame() >= 40; });
        co_await tenon::wait_until([] { return true; });
        frames.push_back(world.frame());
    });
    EXPECT_THAT(frames, ElementsAre(0));
    EXPECT_TRUE(actor().is_running(task));
    run(1);
    EXPECT_THAT(frames, ElementsAre(0, 29, 32, 33, 40));
    EXPECT_FALSE(actor().is_running(task));
    EXPECT_EQ(log.text(), "");
}

TEST_F(CppTasks, WaitsFollowPauseAndTimeScaleUnlessTheyAreInRealTime) {
    actor().start(note_after(wait(1), "seconds "));
    actor().start(note_after(wait_frames(2), "frames "));
    actor().start(note_after(wait_fixed_step(), "step "));
    actor().start(
        note_after(tenon::wait_until([this] { return world.time() > 0.3 || world.paused(); }), "until "));
    actor().start(note_after(wait(1, Timing::real), "real "));
    world.set_paused(true);
    run(2);
    EXPECT_EQ(std::exchange(trace, ""), "real ");
    EXPECT_EQ(world.frame_seconds(), 0);
    world.set_paused(false);
    world.set_time_scale(2);
    step(29);
    EXPECT_FLOAT_EQ(world.frame_seconds(), 2 * step_seconds);
    EXPECT_EQ(std::exchange(trace, ""), "step frames until ");
    step();
    EXPECT_EQ(trace, "seconds ");
}

TEST_F(CppTasks, ATaskIsSuspendedWithItsOwnerAndDoesNotMissTheEndOfAnother) {
    const Subscription other = other_actor().start(wait(0.5F));
    actor().start(note_after(wait(1), "timed "));
    actor().start(note_after(other, "joined "));
    run(0.25F);
    entity.set_active(false);
    run(5);
    EXPECT_EQ(trace, "");
    entity.set_active(true);
    step(44);
    EXPECT_EQ(trace, "joined ");
    step();
    EXPECT_EQ(trace, "joined timed ");
}

TEST_F(CppTasks, AnEventResumesATaskImmediatelyWithItsValues) {
    std::vector<int> strengths;
    actor().start([&]() -> Task {
        strengths.push_back((co_await wait_for<Bang>()).strength);
        while (true) {
            const Bang knock = co_await wait_for<Bang>([](const Bang& each) { return each.strength > 5; });
            strengths.push_back(knock.strength);
        }
    });
    other_actor().entity().send(Bang{9});
    entity.send(Bang{1});
    for (const int strength : {2, 7, 8}) {
        world.emit(Bang{strength});
    }
    EXPECT_THAT(strengths, ElementsAre(1, 7, 8));
}

TEST_F(CppTasks, WaitAllEndsWithTheLastPartAndWaitAnyCancelsTheOthers) {
    const Subscription separate = actor().start(note_after(wait(4), "separate "));
    actor().start([&]() -> Task {
        co_await wait_all(note_after(wait(2), "b "), note_after(wait(1), "a "), wait_all());
        trace += "all ";
        const std::size_t first = co_await wait_any(note_after(wait(1), "never "), separate, wait(0.5F));
        trace += concat("any", first, ' ');
        trace +=
            concat("at once", co_await wait_any(wait(1), wait_frames(0), note_after(wait(0), "never ")), ' ');
    });
    run(6);
    EXPECT_EQ(trace, "a b all any2 at once1 separate ");
}

TEST_F(CppTasks, CancellingDestroysTheVariablesInnermostFirstAndReleasesThoseWhoWait) {
    const auto hold = [this](std::string name) -> Task {
        const Farewell farewell{trace, std::move(name)};
        co_await wait(10);
    };
    const Subscription task = actor().start([&]() -> Task {
        const Farewell farewell{trace, "outer "};
        co_await wait_all(hold("inner "));
        trace += "never ";
    });
    actor().start(note_after(task, "joined "));
    other_actor().cancel(task);
    EXPECT_EQ(trace, "");
    actor().cancel(task);
    EXPECT_EQ(trace, "inner outer ");
    run(11);
    EXPECT_EQ(trace, "inner outer joined ");
}

TEST_F(CppTasks, ATaskThatDestroysItsEntityRunsToItsNextWaitWithItsVariablesIntact) {
    actor().start([&]() -> Task {
        const Farewell farewell{trace, "closed "};
        const std::string local = "a text that is too long to be stored inline ";
        co_await wait_all([&]() -> Task {
            co_await wait(0.1F);
            entity.destroy();
            trace += local;
            co_await wait(0.1F);
            trace += "never ";
        });
    });
    run(1);
    EXPECT_EQ(trace, "a text that is too long to be stored inline closed ");
    EXPECT_EQ(log.text(), "");
}

TEST_F(CppTasks, AnotherComponentsTaskEndsWithEitherOfThem) {
    Actor& finishes = other_actor();
    Actor& is_destroyed = other_actor();
    Actor& is_left = other_actor();
    actor().start([&]() -> Task {
        co_await finishes.count_slowly();
        is_destroyed.entity().destroy_after(0.5F);
        co_await is_destroyed.count_slowly();
        trace += "continued";
        actor().start(is_left.count_slowly());
        entity.destroy();
    });
    run(4);
    EXPECT_EQ(trace, "continued");
    EXPECT_EQ(finishes.count, 1);
    EXPECT_EQ(is_left.count, 0);
}

TEST_F(CppTasks, AnExceptionReachesTheTaskThatWaitsAndOtherwiseNamesItsLine) {
    int line = 0;
    const auto fail_later = [&line]() -> Task {
        co_await wait(0.1F);
        line = __LINE__ + 1;
        throw std::runtime_error{"the door is stuck"};
    };
    actor().start([&]() -> Task {
        try {
            co_await fail_later();
        } catch (const std::runtime_error& error) {
            trace = error.what();
        }
        co_await fail_later();
    });
    run(1);
    EXPECT_EQ(trace, "the door is stuck");
    ASSERT_EQ(log.diagnostics.size(), 1);
    EXPECT_THAT(log.text(), AllOf(HasSubstr(concat("tasks_test.cpp:", line, ": error: ")),
                                  HasSubstr("Actor threw in a task and is disabled: the door is stuck")));
}

TEST_F(CppTasks, EndlessLoopsWithinAFrameAreStopped) {
    other_actor().start([]() -> Task {
        while (true) {
            co_await wait_frames(0);
        }
    });
    EXPECT_THAT(log.text(), HasSubstr("it loops without ever waiting for a later frame"));

    std::function<Task()> again = [&again]() -> Task { co_await wait_all(again()); };
    other_actor().start(again);
    EXPECT_THAT(log.text(), HasSubstr("tasks are starting each other in an infinite loop"));

    Subscription own{};
    own = actor().start([&own]() -> Task {
        co_await wait(0);
        co_await own;
    });
    step();
    EXPECT_THAT(log.text(), HasSubstr("a task cannot wait for itself"));
}

TEST_F(CppTasks, ALongChainOfTasksEndsInOneFrame) {
    Subscription previous = actor().start(wait(0));
    for (int link = 0; link < 20'000; ++link) {
        previous = actor().start(note_after(previous, "x"));
    }
    step();
    EXPECT_EQ(trace.size(), 20'000);
}

TEST_F(CppTasks, WaitingForALevelEndsWhenItHasLoadedOrFailed) {
    folder.write("next.scene", scene_text(R"("1": {"name": "Arrived"})"));
    folder.write("broken.scene", "{");
    assets.refresh();
    actor().start([&]() -> Task {
        for (const char* path : {"next.scene", "broken.scene"}) {
            world.levels().load({.path = path}, LoadMode::beside);
            co_await wait_for_level();
            trace += world.find("Arrived").name();
        }
    });
    EXPECT_EQ(trace, "");
    world.set_paused(true);
    step(3);
    EXPECT_EQ(trace, "ArrivedArrived");
}

TEST_F(CppTasks, AHotReloadEndsTasksAndNamesWhereTheyWaited) {
    Actor::at_start = [](Actor& started) { started.start(started.count_slowly()); };
    const Entity second = other_actor().entity();
    Actor::at_start = {};
    actor().start(note_after(wait(1), "never"));
    actor().start(note_after(wait(2), "never"));
    reload();
    run(3);
    EXPECT_EQ(trace, "");
    EXPECT_EQ(second.get<Actor>()->count, 0);
    ASSERT_EQ(log.diagnostics.size(), 2) << log.text();
    EXPECT_EQ(log.warnings(), 1);
    EXPECT_THAT(log.text(),
                ::testing::ContainsRegex("warning: Actor: the hot reload ended 2 tasks that waited at "
                                         ".*tasks_test.cpp:[0-9]+"));
    EXPECT_THAT(log.text(), ::testing::ContainsRegex("Other.*ended a task .*, and on_start runs again"));
}

}  // namespace
}  // namespace tenon::testing
