// Systems: their lifecycle, order, faults, reloading and saved state.
#include "runtime/statistics.hpp"
#include "support/types/test_systems.hpp"
#include "support/values.hpp"
#include "world/loading/scene_loading.hpp"
#include "world/types/system_order.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// The plugins in these tests record their calls here.
struct CallOrder {
    std::vector<std::string> calls;

    std::vector<std::string> take() { return std::exchange(calls, {}); }
};

void note_call(const Plugin& plugin, const std::string& call) {
    if (auto* list = plugin.world().service<CallOrder>()) {
        list->calls.push_back(call);
    }
}

struct Witness : ComponentPlugin {
    void on_attach() override { note_call(*this, "component attach"); }
    void on_start() override { note_call(*this, "component start"); }
    void on_fixed_update(float /*seconds*/) override { note_call(*this, "component fixed"); }
    void on_update(float /*seconds*/) override { note_call(*this, "component update"); }
    void on_stop() override { note_call(*this, "component stop"); }
};
TENON_COMPONENT(Witness, "Tests/Witness");

struct EveryCallback : SystemPlugin {
    void on_attach() override { note_call(*this, world().playing() ? "attach in play" : "attach"); }
    void on_start() override { note_call(*this, world().find("Seen") ? "start with scene" : "start"); }
    void on_enable() override { note_call(*this, "enable"); }
    void on_begin_frame(float /*seconds*/) override { note_call(*this, "begin frame"); }
    void on_begin_step(float /*seconds*/) override { note_call(*this, "begin step"); }
    void on_fixed_update(float /*seconds*/) override { note_call(*this, "fixed"); }
    void on_simulate(float /*seconds*/) override { note_call(*this, "simulate"); }
    void on_update(float /*seconds*/) override { note_call(*this, "update"); }
    void on_animate(float /*seconds*/) override { note_call(*this, "animate"); }
    void on_late_update(float /*seconds*/) override { note_call(*this, "late"); }
    void on_end_frame(float /*seconds*/) override { note_call(*this, "end frame"); }
    void on_disable() override { note_call(*this, "disable"); }
    void on_stop() override { note_call(*this, world().find("Seen") ? "stop with scene" : "stop"); }
    void on_detach() override { note_call(*this, "detach"); }
};

/// A game that has a CallOrder before its systems are made.
struct WitnessedGame {
    explicit WitnessedGame(std::shared_ptr<const Registry> registry, const GameSettings& settings = {})
        : game(std::in_place, std::move(registry), assets, models, log, settings) {
        game->world().services().install(&list);
        game->start();
        must(load_scene_file(
            game->world(),
            folder.write(
                "a.scene",
                scene_text(R"("1": {"name": "Seen", "order": "a0", "components": {"Witness": {}}})"))));
    }

    std::vector<std::string> calls_of_a_frame() {
        list.take();
        game->step();
        return list.take();
    }

    Scratch folder;
    RecordingLog log;
    AssetLibrary assets{folder.path()};
    ModelCache models{assets, log};
    CallOrder list;
    std::optional<Game> game;
};

TEST(Systems, TheirCallbacksSurroundThoseOfComponents) {
    WitnessedGame test{registry_with<EveryCallback>()};
    EXPECT_THAT(test.list.take(), ElementsAre("attach in play", "component attach", "start with scene",
                                              "enable", "component start"));
    EXPECT_THAT(test.calls_of_a_frame(),
                ElementsAre("begin frame", "begin step", "component fixed", "fixed", "simulate",
                            "component update", "update", "animate", "late", "end frame"));
    test.game.reset();
    EXPECT_THAT(test.list.take(), ElementsAre("disable", "stop with scene", "component stop", "detach"));
    EXPECT_EQ(test.log.text(), "");
}

TEST(Systems, OneThatIsNotEnabledGetsNoPhases) {
    WitnessedGame test{registry_with<EveryCallback>()};
    test.list.take();
    test.game->world().service<EveryCallback>()->set_enabled(false);
    EXPECT_THAT(test.list.take(), ElementsAre("disable"));
    EXPECT_THAT(test.calls_of_a_frame(), ElementsAre("component fixed", "component update"));
    test.game->world().service<EveryCallback>()->set_enabled(true);
    EXPECT_THAT(test.calls_of_a_frame(), Contains("update"));
}

/// Records each update under the name of its class.
struct NamedUpdater : SystemPlugin {
    void on_update(float /*seconds*/) override {
        note_call(*this, LiveWorld::of(world()).plugins().type_of(*this).schema->name);
    }
};

struct WhileEditing : NamedUpdater {
    static void describe(Description<WhileEditing>& type) { type.runs_in_edit_mode(); }
};

TEST(Systems, InEditModeOnlyThoseThatAskForItRun) {
    WitnessedGame idle{registry_with<EveryCallback>(), {.playing = false}};
    EXPECT_NE(idle.game->world().service<EveryCallback>(), nullptr);
    EXPECT_FALSE(idle.game->world().has_updates());
    EXPECT_THAT(idle.calls_of_a_frame(), IsEmpty());

    WitnessedGame busy{registry_with<WhileEditing>(), {.playing = false}};
    EXPECT_TRUE(busy.game->world().has_updates());
    EXPECT_THAT(busy.calls_of_a_frame(), ElementsAre("WhileEditing"));
}

struct Absent;
struct Zebra : NamedUpdater {};
struct Aardvark : NamedUpdater {
    static void describe(Description<Aardvark>& type) { type.after<Zebra>().after<Absent>(); }
};
struct Mole : NamedUpdater {};
struct EarlyBird : NamedUpdater {
    static void describe(Description<EarlyBird>& type) { type.before_components().after("Mole"); }
};

TEST(Systems, TheirOrderFollowsTheirRulesAndNotTheOrderOfRegistration) {
    const auto expected =
        ElementsAre("component fixed", "Mole", "EarlyBird", "component update", "Zebra", "Aardvark");
    EXPECT_THAT((WitnessedGame{registry_with<Aardvark, EarlyBird, Mole, Zebra>()}.calls_of_a_frame()),
                expected);
    EXPECT_THAT((WitnessedGame{registry_with<Zebra, Mole, EarlyBird, Aardvark>()}.calls_of_a_frame()),
                expected);
}

struct Egg;
struct Hen : NamedUpdater {
    static void describe(Description<Hen>& type) { type.after<Egg>().before("tenon.phisics"); }
};
struct Egg : NamedUpdater {
    static void describe(Description<Egg>& type) { type.after<Hen>(); }
};

TEST(Systems, ACycleAndAnUnknownNameAreErrorsThatNameThem) {
    const auto registry = registry_with<Hen, Egg>();
    const std::vector<Diagnostic> problems = order_systems(registry->systems()).problems;
    ASSERT_EQ(problems.size(), 2U);
    EXPECT_THAT(to_string(problems[0]), HasSubstr("no such system; did you mean 'tenon.physics'?"));
    EXPECT_THAT(
        to_string(problems[1]),
        HasSubstr("systems.cpp:7: error: the order of the systems has a cycle: Egg runs after Hen, which "
                  "runs after Egg;"));
    EXPECT_THAT(WitnessedGame{registry}.calls_of_a_frame(), ::testing::IsSupersetOf({"Hen", "Egg"}));
}

struct Impostor : SystemPlugin {
    static void describe(Description<Impostor>& type) { type.system_name("Mole"); }
};

struct LightSystem : SystemPlugin {
    static void describe(Description<LightSystem>& type) { type.system_name("Light"); }
};

TEST(Systems, TwoCannotShareANameButASystemAndAComponentCan) {
    Registry registry;
    EXPECT_THAT((add_systems<Mole, Impostor, LightSystem>(registry)),
                ElementsAre(Field(&Diagnostic::message, HasSubstr("the type name Mole is already taken"))));
    EXPECT_EQ(registry.summary(), "2 systems (Light, Mole)");
    EXPECT_EQ(registry.schema().find("Mole"), nullptr);
}

struct Thrower : SystemPlugin {
    void on_update(float /*seconds*/) override { throw std::runtime_error{"out of luck"}; }
};

struct Aborter : SystemPlugin {
    void on_animate(float /*seconds*/) override { std::abort(); }
};

TEST(Systems, AFaultDisablesOnlyThatSystem) {
    WitnessedGame test{registry_with<Thrower, Aborter, Zebra>()};
    test.game->step();
    EXPECT_THAT(test.log.text(),
                HasSubstr("systems.cpp:7: error: Thrower threw in on_update and is disabled: out of luck"));
    EXPECT_THAT(test.log.text(), HasSubstr("Aborter aborted in on_animate and is disabled"));
    EXPECT_THAT(test.calls_of_a_frame(), Contains("Zebra"));
    EXPECT_EQ(test.log.errors(), 2U);
}

struct Scoreboard {
    virtual int score() = 0;

protected:
    ~Scoreboard() = default;
};

template <int Version>
struct Counting final : SystemPlugin, Scoreboard {
    int step = Version;
    int limit = 100;
    int total = 0;
    Entity target;
    TENON_ATTRIBUTES(step, limit)
    TENON_STATE(total, target)

    static void describe(Description<Counting>& type) { type.system_name("Counting"); }
    int score() override { return total; }
    void on_attach() override { provide<Scoreboard>(*this); }
    void on_start() override { note_call(*this, reloading() ? "restart" : "start"); }
    void on_update(float /*seconds*/) override { total += step; }
    void on_statistics(std::vector<StatisticsLine>& lines) const override {
        lines.emplace_back("Counted", std::to_string(total));
    }
};

TEST(Systems, AReloadKeepsTheirStateAndChangedSettings) {
    WitnessedGame test{registry_with<Counting<1>>()};
    LiveWorld& world = test.game->world();
    test.game->step();
    world.service<Counting<1>>()->target = world.find("Seen");
    world.service<Counting<1>>()->limit = 7;
    test.list.take();

    world.set_registry(registry_with<Counting<10>>());
    EXPECT_THAT(test.list.take(), ElementsAre("restart"));
    test.game->step();
    EXPECT_EQ(world.service<Counting<1>>(), nullptr);
    EXPECT_EQ(world.service<Scoreboard>()->score(), 11);
    EXPECT_EQ(world.service<Counting<10>>()->target, world.find("Seen"));
    EXPECT_EQ(world.service<Counting<10>>()->limit, 7);

    world.set_registry(registry_with<>());
    EXPECT_EQ(world.service<Scoreboard>(), nullptr);
    EXPECT_EQ(test.log.text(), "");
}

TEST(Systems, AReloadLeavesTheBuiltInOnesRunning) {
    TestGame test;
    const Entity ball = test.body("Ball", {0, 10, 0});
    test.run(0.5F);
    const Physics* before = &test.physics();
    test.game.world().set_registry(registry_with<Zebra>());
    test.run(0.5F);
    EXPECT_EQ(&test.physics(), before);
    EXPECT_NEAR(height_of(ball), 10 - (gravity / 2), 0.3F);
}

TEST(Systems, TheirStateIsSavedToTheStoreAndRestoredInAnotherRun) {
    const Scratch saves;
    const GameSettings settings{.systems = json(R"({"Counting": {"step": 5}})"),
                                .store_file = saves / "store.json"};
    {
        WitnessedGame first{registry_with<Counting<1>>(), settings};
        first.game->step();
        auto& system = *first.game->world().service<Counting<1>>();
        system.target = first.game->world().find("Seen");
        EXPECT_FALSE(system.restore_state("slot"));
        system.save_state("slot");
    }
    WitnessedGame second{registry_with<Counting<1>>(), settings};
    auto& system = *second.game->world().service<Counting<1>>();
    EXPECT_TRUE(system.restore_state("slot"));
    EXPECT_EQ(system.total, 5);
    EXPECT_EQ(system.target, second.game->world().find("Seen"));
}

TEST(Systems, EachHasItsLinesInTheStatistics) {
    WitnessedGame test{registry_with<Counting<3>>()};
    test.game->step();
    std::vector<std::string> names;
    for (const StatisticsLine& line : statistics_lines(*test.game, {})) {
        names.push_back(line.name == "Counted" ? line.name + ' ' + line.figure : line.name);
    }
    EXPECT_THAT(names, ::testing::IsSupersetOf({"Scripts", "Physics", "Animation", "Counting", "Counted 3"}));
}

struct Lifeguard : SystemPlugin {
    int timers = 0;
    int contacts = 0;
    int detached = 0;

    void on_start() override {
        every(0.5F, [this] { ++timers; });
        physics().subscribe(*this, {.contact_began = [this](const Contact& /*contact*/) { ++contacts; }});
    }
    void on_plugin_detached(Plugin& /*plugin*/) override { ++detached; }
};

TEST(Systems, TheyHaveTimersAndSubscriptionsAndHearOfDetaching) {
    TestGame test{{}, registry_with<Lifeguard>()};
    test.floor();
    const Entity ball = test.body("Ball", {0, 1, 0});
    test.run(1);
    ball.destroy();
    const Lifeguard& system = *test.game.world().service<Lifeguard>();
    EXPECT_EQ(system.timers, 2);
    EXPECT_EQ(system.contacts, 1);
    EXPECT_EQ(system.detached, 2);
    EXPECT_THAT(test.log.text(), Not(HasSubstr("error")));
}

struct Speaker : SystemPlugin {
    int played = 0;

    void play(const SoundRef& /*sound*/) { ++played; }
    static void describe(Description<Speaker>& type) { type.function("play", &Speaker::play); }
};

TEST(Systems, AFunctionRefusesAnAssetThatIsMissingOrOfAnotherType) {
    WitnessedGame test{registry_with<Speaker>()};
    test.folder.write("bell.wav", "");
    test.folder.write("bell.png", "");
    test.assets.refresh();
    test.game->step();
    World& world = test.game->world();
    const auto play = [&](const char* path) {
        return call_function(world, "Speaker.play", AssetRef{.path = path});
    };
    EXPECT_THAT(play("bell.png").error(),
                HasSubstr("Speaker.play(sound): argument 1: 'bell.png' is not a sound"));
    EXPECT_THAT(play("gong.wav").error(), HasSubstr("argument 1: missing asset"));
    EXPECT_TRUE(play("bell.wav"));
    EXPECT_EQ(world.service<Speaker>()->played, 1);
}

}  // namespace
}  // namespace tenon::testing
