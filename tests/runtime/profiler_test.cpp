// Tests what the profiler records of a game, and the trace that it writes. No test depends on how fast
// anything is: a sleep only guarantees a least time.
#include "base/profiling/profile_totals.hpp"
#include "document/json/json.hpp"
#include "runtime/profile_trace.hpp"
#include "support/programs.hpp"
#include "support/scripted_game.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

#include <thread>

namespace tenon::testing {
namespace {

struct ProfiledQuick : ComponentPlugin {
    static inline std::vector<const Plugin*> order;
    void on_update(float /*seconds*/) override { order.push_back(this); }
};
TENON_COMPONENT(ProfiledQuick, "Test/Profiled Quick");

struct ProfiledOther : ProfiledQuick {};
TENON_COMPONENT(ProfiledOther, "Test/Profiled Other");

struct ProfiledSlow : ComponentPlugin {
    bool throws = false;
    void on_update(float /*seconds*/) override {
        const ProfileZone zone{"Nap"};
        profile_counter("Sheep", 7);
        std::this_thread::sleep_for(std::chrono::milliseconds{2});
        if (throws) {
            throw std::runtime_error{"woken"};
        }
    }
};
TENON_COMPONENT(ProfiledSlow, "Test/Profiled Slow");

struct ProfiledGame : ScriptedGame {
    ProfiledGame() { game.start_profiling(10); }

    [[nodiscard]] const Profiler& profiler() const { return *game.profiler(); }

    /// Returns a line such as "Game/on_update/Door x2" for each zone of the latest frame.
    [[nodiscard]] std::vector<std::string> zones() const {
        std::vector<std::string> lines;
        const auto add_rows = [&](this const auto& self, const std::vector<ProfileRow>& rows,
                                  const std::string& above) -> void {
            for (const ProfileRow& row : rows) {
                lines.push_back(
                    concat(above, row.node->name, row.is_estimate ? " about x" : " x", row.calls));
                self(row.children, concat(above, row.node->name, '/'));
            }
        };
        add_rows(zone_tree(profiler(), profiler().frames().back()), "");
        return lines;
    }

    [[nodiscard]] double total(ZoneKind kind, std::string_view name) const {
        for (const ProfileRow& row : totals_by_name(profiler(), profiler().frames().back(), {kind})) {
            if (row.node->name == name) {
                return row.total;
            }
        }
        return -1;
    }
};

TEST(Profiling, AFrameIsDividedBySystemComponentTypeAndZone) {
    ProfiledGame test;
    test.body("Box", {0, 1, 0}).add<ProfiledSlow>();
    for (int count = 0; count < 3; ++count) {
        test.game.world().create("Quick").add<ProfiledQuick>();
    }
    test.game.step();
    test.game.step();
    EXPECT_THAT(
        test.zones(),
        ::testing::IsSupersetOf({"Game x1", "Game/on_simulate/Physics x1", "Game/on_update/ProfiledQuick x3",
                                 "Game/on_update/ProfiledSlow x1", "Game/on_update/ProfiledSlow/Nap x1"}));
    EXPECT_GE(test.total(ZoneKind::marked, "Nap"), 2);
    EXPECT_GE(test.total(ZoneKind::component, "ProfiledSlow"), test.total(ZoneKind::marked, "Nap"));
    EXPECT_EQ(test.total(ZoneKind::counter, "Sheep"), 7);

    const FrameTimes times = times_of(test.profiler(), test.profiler().frames().back());
    EXPECT_GE(times.components, 2) << "a marked zone counts towards its component";
    EXPECT_NEAR(times.cpu(), test.total(ZoneKind::engine, "Game") + test.total(ZoneKind::engine, "Recording"),
                1e-9);
    EXPECT_EQ(test.profiler().frames().back().number, 2);
}

TEST(Profiling, ManyAlternatingTypesAreEstimatedAndStillUpdateOnceInOrder) {
    ProfiledGame test;
    std::vector<const Plugin*> created;
    for (int count = 0; count < 1000; ++count) {
        const Entity entity = test.game.world().create("Both");
        created.push_back(entity.add<ProfiledOther>());
        created.push_back(test.game.world().create("One").add<ProfiledQuick>());
        if (count == 500) {
            entity.add<ProfiledSlow>();
        }
    }
    ProfiledQuick::order.clear();
    test.game.step();
    EXPECT_EQ(ProfiledQuick::order, created);
    EXPECT_THAT(test.zones(), ::testing::IsSupersetOf({"Game/on_update/ProfiledQuick about x1000",
                                                       "Game/on_update/ProfiledOther about x1000",
                                                       "Game/on_update/ProfiledSlow x1"}));
    EXPECT_GE(test.total(ZoneKind::component, "ProfiledSlow"), 2) << "a rare type is timed exactly";

    created.front()->entity().destroy();
    test.game.step();
    test.game.step();
    EXPECT_THAT(test.zones(), ::testing::Contains("Game/on_update/ProfiledOther about x999"));
}

TEST(Profiling, AZoneThatIsLeftOpenEndsWithTheCallAroundIt) {
    ProfiledGame test;
    test.game.world().create("Thrower").add<ProfiledSlow>()->throws = true;
    test.load_scripts({R"(local Walker = tenon.component { name = "Walker" }
        function Walker:on_start()
            tenon.start(self, function()
                local _ <close> = tenon.profiler.zone("Wait")
                tenon.wait(0.001)
            end)
        end
        function Walker:on_update()
            do local _ <close> = tenon.profiler.zone("Step") end
            tenon.profiler.zone("Forgotten")
            tenon.profiler.counter("Steps", 2.5)
            tenon.profiler.counter("Steps", 0 / 0)
        end)"});
    test.add(test.game.world().create("Walker"), "Walker");
    test.game.step();
    EXPECT_THAT(test.printed(), ::testing::HasSubstr("woken"));
    test.game.step();
    EXPECT_THAT(test.zones(),
                ::testing::IsSupersetOf({"Game/on_update/Walker/Step x1",
                                         "Game/on_update/Walker/Forgotten x1", "Game/on_late_update x1"}));
    EXPECT_GE(test.total(ZoneKind::script, "Walker"), 0);
    EXPECT_EQ(test.total(ZoneKind::counter, "Steps"), 2.5);
    EXPECT_EQ(test.printed(), "");
}

TEST(Profiling, AZoneInACoroutineEndsWhenThatYields) {
    ProfiledGame test;
    test.load_scripts({R"(local Planner = tenon.component { name = "Planner" }
        local plan = coroutine.wrap(function(number)
            while true do
                do local _ <close> = tenon.profiler.zone("Prepare") end
                local _ <close> = tenon.profiler.zone("Plan")
                local _ <close> = tenon.profiler.zone("Search")
                number = coroutine.yield(number + 1, "more")
            end
        end)
        function Planner:on_update()
            local _ <close> = tenon.profiler.zone("Think")
            print(plan(1))
            print(plan(5))
            local _ <close> = tenon.profiler.zone("Act")
        end)"});
    test.add(test.game.world().create("Planner"), "Planner");
    test.game.step();
    EXPECT_THAT(test.zones(), ::testing::IsSupersetOf({"Game/on_update/Planner/Think/Plan/Search x2",
                                                       "Game/on_update/Planner/Think/Prepare x2",
                                                       "Game/on_update/Planner/Think/Act x1"}));
    EXPECT_EQ(test.printed(), "2\tmore\n6\tmore");
}

TEST(Profiling, ZonesDoNothingInAGameThatIsNotProfiled) {
    ScriptedGame test;
    test.game.world().create("Slow").add<ProfiledSlow>();
    EXPECT_EQ(test.run_lua("local zone <close> = tenon.profiler.zone('A') print(zone)"), "zone");
    EXPECT_EQ(test.game.profiler(), nullptr);
    EXPECT_THAT(test.run_lua("tenon.profiler.zone()"), ::testing::HasSubstr("should be a string"));
}

TEST(Profiling, NamesAndFramesAreLimited) {
    Profiler profiler{3};
    const ProfilerScope scope{&profiler};
    for (std::uint64_t frame = 1; frame <= 5; ++frame) {
        profiler.begin_frame(frame);
        for (std::size_t number = 0; number < Profiler::max_nodes / 2; ++number) {
            const ProfileZone outer{concat(frame, ' ', number)};
            const ProfileZone inner{"Inner"};
        }
    }
    EXPECT_LE(profiler.nodes().size(), Profiler::max_nodes + 2);
    EXPECT_EQ(profiler.find(2), nullptr);
    const std::vector<ProfileRow> rows = zone_tree(profiler, *profiler.find(5));
    ASSERT_EQ(rows.size(), 1);
    EXPECT_EQ(rows.front().calls, Profiler::max_nodes / 2);
}

std::vector<Value> trace_events(const std::string& text, std::string_view name) {
    const Value events = must(parse_json(text)).value;
    return {std::from_range, std::views::filter(events.items(), [&](const Value& event) {
                return event["name"].text() == name;
            })};
}

TEST(Profiling, TheTraceHasEachZoneInsideItsParentAndSurvivesACrash) {
    ProfiledGame test;
    ProfileTrace trace =
        must(ProfileTrace::create(test.folder / "trace.json", *test.game.profiler(), "A \"game\""));
    test.load_scripts({R"(local Odd = tenon.component { name = "Odd" }
        function Odd:on_update() local _ <close> = tenon.profiler.zone('"\\\n\xff') end)"});
    const Entity entity = test.game.world().create("Slow");
    entity.add<ProfiledSlow>();
    test.add(entity, "Odd");
    test.game.step();
    test.game.step();
    trace.write_new_spans();
    EXPECT_EQ(trace_events(test.folder.read("trace.json") + "]", "Game").size(), 2);

    must(trace.finish());
    const std::string text = test.folder.read("trace.json");
    const Value frame = trace_events(text, "Game").at(1);
    const Value nap = trace_events(text, "Nap").at(1);
    const auto end_of = [](const Value& event) {
        return *event["ts"].as_double() + *event["dur"].as_double();
    };
    EXPECT_EQ(frame["args"]["frame"].as_int64(), 2);
    EXPECT_GE(nap["ts"].as_double(), frame["ts"].as_double());
    EXPECT_GE(nap["dur"].as_double(), 2000);
    EXPECT_LE(end_of(nap), end_of(frame));
    EXPECT_EQ(trace_events(text, "Sheep").at(0)["args"][""].as_int64(), 7);
    EXPECT_EQ(trace_events(text, "\"\\\n\uFFFD").size(), 2);
}

TEST(Profiling, RunWritesATraceAndPlaysTheSameGame) {
    const Scratch folder;
    folder.write("tenon.json",
                 R"({"tenon": 1, "start_scene": "main.scene", "packages": [{"id": "tenon.jolt"}]})");
    folder.write("main.scene", scene_text(R"("1": {"components": {"Collider": {}, "RigidBody": {}}})"));
    ASSERT_EQ(run_tenon(folder.path(), {"run", "--headless", "--frames", "30", "--record", "a.recording"})
                  .exit_code,
              0);
    const Outcome profiled =
        run_tenon(folder.path(), {"run", "--headless", "--replay", "a.recording", "--profile"});
    ASSERT_EQ(profiled.exit_code, 0) << profiled;
    EXPECT_EQ(trace_events(folder.read("trace.json"), "Game").size(), 30);
    EXPECT_EQ(trace_events(folder.read("trace.json"), "Loading").size(), 1);

    for (const auto& [name, complaint] : {std::pair{"main.scene", "would replace"},
                                          {"tenon.json", "would replace"},
                                          {".", "must end in .json"},
                                          {"main.scene/trace.json", "main.scene"}}) {
        const Outcome refused =
            run_tenon(folder.path(), {"run", "--headless", "--frames", "1", "--profile", name});
        EXPECT_NE(refused.exit_code, 0) << name;
        EXPECT_THAT(refused.errors, ::testing::HasSubstr(complaint));
    }

    folder.write("saves.json", R"({"tenon": 1})");
    const Outcome shared = run_tenon(folder.path(), {"run", "--headless", "--frames", "1", "--store",
                                                     "saves.json", "--profile", "./saves.json"});
    EXPECT_EQ(shared.exit_code, 2);
    EXPECT_THAT(shared.errors, ::testing::HasSubstr("--store also writes './saves.json'"));
    EXPECT_EQ(folder.read("saves.json"), R"({"tenon": 1})");
}

}  // namespace
}  // namespace tenon::testing
