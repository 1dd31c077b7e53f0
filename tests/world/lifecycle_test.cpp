#include "support/types/sample_types.hpp"
#include "support/values.hpp"
#include "world/dump.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

constexpr std::string_view family = R"(
    "9": {"name": "A", "order": "a0", "components": {"Probe": {"other": {"$entity": "1"}, "number": 1}}},
    "5": {"name": "B", "parent": "9", "components": {"Probe": {"number": 2}}},
    "1": {"name": "C", "order": "a1", "components": {"Probe": {"other": {"$entity": "9"}, "number": 3}}})";

struct Lifecycle : ::testing::Test, TestWorld {
    Lifecycle() { world.services().install(&listener); }
    ~Lifecycle() override { world.services().install<Probe::Listener>(nullptr); }

    /// The callbacks since the last call, as "A.attach B.attach".
    std::string calls() { return join_text(std::exchange(seen, {}), " "); }

    std::vector<std::string> seen;
    std::function<void(Probe&, std::string_view)> script = [](Probe&, std::string_view) {};
    Probe::Listener listener{[this](Probe& probe, std::string_view callback) {
        seen.push_back(concat(probe.entity().name(), dynamic_cast<EagerProbe*>(&probe) != nullptr ? ":" : ".",
                              callback));
        script(probe, callback);
    }};
};

TEST_F(Lifecycle, EachStageEndsForTheWholeSceneBeforeTheNextBegins) {
    script = [](Probe& probe, std::string_view callback) {
        if (callback == "attach" && probe.number != 2) {
            EXPECT_EQ(probe.other->read<Probe>()->number, 4 - probe.number);
        }
    };
    world.start();
    const Scene scene = load(family);
    EXPECT_EQ(calls(), "A.attach B.attach C.attach A.start B.start C.start");
    run_frames(1);
    EXPECT_EQ(calls(), "A.fixed B.fixed C.fixed A.update B.update C.update A.late B.late C.late");
    scene.unload();
    EXPECT_EQ(calls(), "A.stop B.stop C.stop A.detach B.detach C.detach");
}

TEST_F(Lifecycle, InEditModeOnlyFlaggedTypesStartAndUpdate) {
    load(R"("1": {"name": "A", "components": {"Probe": {}, "EagerProbe": {}}})");
    run_frames(1);
    world.clear();
    EXPECT_EQ(calls(), "A.attach A:attach A:start A:fixed A:update A:late A:stop A.detach A:detach");
}

TEST_F(Lifecycle, AnInactiveEntitySilencesItsSubtreeAndStartsWhenActivated) {
    world.start();
    load(
        R"("1": {"name": "A", "active": false}, "2": {"name": "B", "parent": "1", "components": {"Probe": {}}})");
    run_frames(1);
    EXPECT_EQ(calls(), "B.attach");
    EXPECT_TRUE(world.find("B").active() && !world.find("B").active_in_hierarchy());
    for (const bool active : {true, false, true}) {
        world.find("A").set_active(active);
        run_frames(1);
    }
    EXPECT_EQ(calls(), "B.start B.fixed B.update B.late B.fixed B.update B.late");
}

TEST_F(Lifecycle, AComponentAddedInACallbackStartsAfterItsValuesAreSet) {
    world.start();
    int started_with = 0;
    script = [&](Probe& probe, std::string_view callback) {
        if (callback == "update" && !world.find("New")) {
            world.create("New").add<Probe>()->number = 42;
        } else if (callback == "start") {
            started_with = probe.number;
        }
    };
    load(family);
    run_frames(1);
    EXPECT_EQ(started_with, 42);
}

TEST_F(Lifecycle, AComponentThatThrowsIsDisabledAndNamedWhileTheRestGoOn) {
    world.start();
    script = [](Probe& probe, std::string_view callback) {
        if (probe.number == 2 && callback == "fixed") {
            throw std::runtime_error{"out of cheese"};
        }
    };
    load(family);
    calls();
    run_frames(1);
    EXPECT_EQ(calls(), "A.fixed B.fixed C.fixed A.update C.update A.late C.late");
    EXPECT_THAT(
        log.text(),
        HasSubstr("test.scene:4: error: 'B': Probe threw in on_fixed_update and is disabled: out of cheese"));
}

TEST_F(Lifecycle, AReferenceToSomethingDestroyedReadsAsEmptyForGood) {
    load(family);
    const Entity gone = world.find("C");
    gone.destroy();
    run_frames(1);
    const Entity successor = world.create("in the same memory");
    EXPECT_FALSE(world.find("A").read<Probe>()->other);
    EXPECT_FALSE(gone);
    EXPECT_NE(gone, successor);
    gone.set_name("x");
    gone.transform().set_position({1, 2, 3});
    gone.destroy();
    EXPECT_EQ(gone.add<Probe>(), nullptr);
    EXPECT_EQ(std::tuple(successor.name(), successor.transform().position()),
              std::tuple("in the same memory", Vec3{0}));
}

TEST_F(Lifecycle, TheRestKeepTheirOrderWhetherFewOrManyAreDestroyed) {
    world.start();
    for (int number = 0; number < 12; ++number) {
        world.create(std::to_string(number)).add<Probe>()->number = number;
    }
    std::vector<int> updated;
    script = [&](Probe& probe, std::string_view callback) {
        if (callback == "update") {
            updated.push_back(probe.number);
        }
    };
    const auto expect_left = [&](std::initializer_list<int> destroyed, const std::vector<int>& left) {
        for (const int number : destroyed) {
            world.find(std::to_string(number)).destroy();
        }
        run_frames(1);
        updated.clear();
        run_frames(1);
        EXPECT_EQ(updated, left);
        std::vector<int> visited;
        world.each<const Probe>([&](Entity, const Probe& probe) { visited.push_back(probe.number); });
        EXPECT_EQ(visited, left);
    };
    run_frames(1);
    expect_left({7, 0}, {1, 2, 3, 4, 5, 6, 8, 9, 10, 11});
    expect_left({11, 2, 9, 4, 5, 1}, {3, 6, 8, 10});
}

TEST_F(Lifecycle, AComponentWaitsForItsTypeAndComesAliveWithItsValues) {
    world.set_registry(std::make_shared<Registry>());
    world.start();
    load(R"("1": {"name": "A", "components": {"Life": {"hp": 7}, "Probe": {"number": 3}}})");
    EXPECT_EQ(dump_world(world)["entities"].items()[0]["components"]["Probe"], json(R"({"number": 3})"));
    world.set_registry(test_registry());
    EXPECT_EQ(calls(), "A.attach A.start");
    EXPECT_EQ(world.find("A").read<Health>()->points, 7);

    world.find("A").get<Probe>()->number = 4;
    world.set_registry(std::make_shared<Registry>());
    world.set_registry(test_registry());
    EXPECT_EQ(calls(), "A.stop A.detach A.attach A.start");
    EXPECT_EQ(world.find("A").read<Probe>()->number, 4);
}

TEST_F(Lifecycle, ScenesLoadAndUnloadAtRunTimeAndEachOwnsItsEntities) {
    world.start();
    const Scene first = load(family, "one.scene");
    Scene second;
    script = [&](Probe& probe, std::string_view callback) {
        if (callback == "update" && !second) {
            second = probe.world().load_scene({.path = "one.scene"});
        }
    };
    run_frames(1);
    EXPECT_EQ(world.scenes(), (std::vector{first, second}));
    EXPECT_EQ(world.entities_with<Probe>().size(), 6);
    EXPECT_EQ(world.find(Id{9}), first.find("A"));
    EXPECT_EQ(second.find("A").read<Probe>()->other, second.find("C"));
    first.unload();
    EXPECT_EQ(world.find("A").scene().path(), "one.scene");
    EXPECT_EQ(world.entities_with<Probe>(),
              (std::vector{second.find("A"), second.find("B"), second.find("C")}));
    EXPECT_FALSE(world.load_scene({.path = "none.scene"}));
    EXPECT_THAT(log.text(), HasSubstr("no file 'none.scene'"));
}

TEST_F(Lifecycle, ASceneThatLoadsItselfWithoutEndIsStopped) {
    world.start();
    for (const std::string_view when : {"attach", "start"}) {
        script = [&](Probe& probe, std::string_view callback) {
            if (callback == when) {
                probe.world().load_scene({.path = "test.scene"});
            }
        };
        load(R"("1": {"components": {"Probe": {}}})");
        EXPECT_THAT(log.diagnostics.back().message, HasSubstr("in an infinite loop"));
        log.diagnostics.assign(1, {});
    }
    script = [](Probe&, std::string_view) {};
}

TEST_F(Lifecycle, APoseThatIsNotFiniteIsNamedInADump) {
    world.create("Lost").transform().set_position({NAN, 0, 0});
    EXPECT_TRUE(dump_world(world)["entities"].items()[0]["position"].is_null());
    EXPECT_THAT(log.text(), HasSubstr("error: 'Lost': its position, rotation or scale is not finite"));
}

TEST_F(Lifecycle, AnyChangeIsSafeInAnyCallbackAndCallbacksStayPaired) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Random random{seed};
        std::map<const Probe*, std::string> states;
        int budget = 300;
        script = [&](Probe& probe, std::string_view callback) {
            std::string& state = states[&probe];
            const std::map<std::string_view, std::vector<std::string>> allowed{
                {"attach", {"", "detach"}},
                {"start", {"attach"}},
                {"stop", {"start"}},
                {"detach", {"attach", "stop"}}};
            ASSERT_THAT(state,
                        ::testing::AnyOfArray(allowed.contains(callback) ? allowed.at(callback)
                                                                         : std::vector<std::string>{"start"}))
                << callback << ", seed " << seed;
            state = allowed.contains(callback) ? std::string{callback} : state;
            if (--budget < 0 || random.one_in(2)) {
                return;
            }
            const std::vector<Entity> all = world.entities_with<Probe>();
            const auto any = [&] {
                return all.empty() || random.one_in(3) ? probe.entity() : random.pick(all);
            };
            random.pick(std::vector<std::function<void()>>{
                [&] { world.create("n", any()).add<Probe>(); }, [&] { world.create("n").add<Probe>(); },
                [&] { any().add<EagerProbe>(); }, [&] { any().remove<Probe>(); }, [&] { any().destroy(); },
                [&] { any().set_parent(any()); }, [&] { any().set_active(!random.one_in(3)); },
                [&] {
                    random.one_in(4) ? any().scene().unload()
                                     : void(world.load_scene({.path = "test.scene"}));
                }})();
            probe.transform().translate({1, 0, 0});
        };
        world.start();
        load(family);
        run_frames(10);
        world.clear();
        for (const auto& [probe, state] : states) {
            ASSERT_EQ(state, "detach") << "seed " << seed;
        }
    }
    script = [](Probe&, std::string_view) {};
    EXPECT_EQ(log.text(), "");
}

}  // namespace
}  // namespace tenon::testing
