// Functions, called by name from C++ and from Lua.
#include "support/scripted_game.hpp"
#include "support/types/test_systems.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

enum class Latch : std::uint8_t { loose, bolted };

struct SwingOptions {
    float seconds = 1;
    Latch latch = Latch::loose;
    TENON_ATTRIBUTES(seconds, latch)
};

struct Sluice : ComponentPlugin {
    float angle = 0;
    TENON_ATTRIBUTES(angle)

    static void describe(Description<Sluice>& type) {
        type.function("open_to", &Sluice::open_to).parameters({"degrees"});
        type.function("swing", &Sluice::swing);
        type.function("child_named", &Sluice::child_named);
        type.function("names_of", &Sluice::names_of);
        type.function("jam", &Sluice::jam);
        type.function("peek", &Sluice::peek);
    }

    bool open_to(float degrees) {
        if (degrees > 180) {
            throw CallError{"a gate opens to 180 degrees at most"};
        }
        return std::exchange(angle, degrees) != degrees;
    }

    [[nodiscard]] SwingOptions swing(const SwingOptions& options, std::optional<int> times) const {
        return {.seconds = options.seconds * static_cast<float>(times.value_or(1)), .latch = options.latch};
    }

    [[nodiscard]] std::optional<Entity> child_named(std::string_view name) const {
        const Entity found = entity().find(name);
        return found ? std::optional{found} : std::nullopt;
    }

    [[nodiscard]] std::string names_of(Entity first, const std::vector<Entity>& others) const {
        std::string names = first.name();
        std::ranges::for_each(others, [&](const Entity& other) { names += '+' + other.name(); });
        return names;
    }

    void jam() { throw std::runtime_error{"rust"}; }
    [[nodiscard]] float peek() const noexcept { return angle; }
};
TENON_COMPONENT(Sluice, "Tests/Sluice");

struct TickCounter : SystemPlugin {
    int ticks = 0;

    void on_fixed_update(float /*seconds*/) override { ++ticks; }
    [[nodiscard]] int ticks_since(int start) const { return ticks - start; }
    static void describe(Description<TickCounter>& type) {
        type.function("ticks_since", &TickCounter::ticks_since);
    }
};

struct Functions : ::testing::Test, ScriptedGame {
    Functions() {
        gate.add<Sluice>();
        game.world().create("Hinge", gate);
    }

    std::string on_gate(const std::string& code) {
        return run_lua("local entity = tenon.world.find('Sluice') local gate = entity:get('Sluice') " + code);
    }

    Entity gate = game.world().create("Sluice");
};

TEST_F(Functions, CppCallsThemByNameAndConvertsTheArguments) {
    EXPECT_EQ(call_function<bool>(gate, "Sluice.open_to", 45), true);
    EXPECT_EQ(call_function<double>(gate, "Sluice.peek"), 45.0);
    EXPECT_EQ(call_function<SwingOptions>(gate, "Sluice.swing", SwingOptions{.seconds = 2}, 3)->seconds, 6);
    EXPECT_EQ(call_function<SwingOptions>(gate, "Sluice.swing")->seconds, 1);
    EXPECT_EQ(call_function<Entity>(gate, "Sluice.child_named", "Hinge"), gate.find("Hinge"));
    EXPECT_EQ(call_function<std::optional<Entity>>(gate, "Sluice.child_named", "Lock").value(), std::nullopt);
    EXPECT_EQ(call_function<std::string>(gate, "Sluice.names_of", gate, gate.children()), "Sluice+Hinge");
    EXPECT_EQ(log.text(), "");
}

TEST_F(Functions, AWrongCallFromCppShowsTheSignatureAndChangesNothing) {
    EXPECT_EQ(
        call_function(gate, "Sluice.open_to", "wide").error(),
        R"(cannot call Sluice.open_to(degrees: float) -> bool: argument 1 should be float, but is "wide")");
    EXPECT_THAT(call_function(gate, "Sluice.open_to").error(), HasSubstr("argument 1 is missing"));
    EXPECT_THAT(call_function(gate, "Sluice.open_to", 1, 2).error(), HasSubstr("it was given 2 arguments"));
    EXPECT_THAT(call_function<std::string>(gate, "Sluice.open_to", 1).error(),
                HasSubstr("its result type differs from the requested type"));
    EXPECT_THAT(call_function(gate, "Sluice.open_too", 1).error(),
                HasSubstr("did you mean 'Sluice.open_to'?"));
    EXPECT_THAT(call_function(gate, "Sluice.open_to", 200).error(), HasSubstr("180 degrees at most"));
    EXPECT_EQ(call_function<float>(gate, "Sluice.peek"), 0);
    EXPECT_EQ(log.text(), "");
}

TEST_F(Functions, OnlyOneThatIsNotConstMarksItsComponentAsChanged) {
    ChangeFeed feed = game.world().watch<Sluice>();
    EXPECT_EQ(feed.take().size(), 1U);
    EXPECT_TRUE(call_function(gate, "Sluice.peek"));
    EXPECT_EQ(feed.take().size(), 0U);
    EXPECT_TRUE(call_function(gate, "Sluice.open_to", 1));
    EXPECT_EQ(feed.take().size(), 1U);
}

TEST_F(Functions, LuaCallsThemWithNoBinding) {
    EXPECT_EQ(on_gate("print(gate:open_to(45), gate:open_to(45), gate.angle)"), "true\tfalse\t45");
    EXPECT_EQ(
        on_gate(
            "local o = gate:swing({ latch = 'bolted' }, 4) print(o.seconds, o.latch, gate:swing().seconds)"),
        "4\tbolted\t1");
    EXPECT_EQ(on_gate("print(gate:child_named('Hinge').name, gate:child_named('Lock'))"), "Hinge\tnil");
    EXPECT_EQ(on_gate("print(gate:names_of(gate, entity:children()))"), "Sluice+Hinge");
}

TEST_F(Functions, AWrongCallFromLuaShowsTheSignatureAndSparesTheComponent) {
    for (const auto& [code, message] : std::vector<std::pair<std::string, std::string>>{
             {"gate:open_to('wide')", "cannot call Sluice.open_to(degrees: float) -> bool: argument 1 should "
                                      "be a number, but is the string"},
             {"gate:open_to()", "argument 1 is missing"},
             {"gate:open_to(1, 2)", "it was given 2 arguments"},
             {"gate.open_to(1)", "call Sluice.open_to(degrees: float) -> bool with a colon"},
             {"gate:open_to(200)", "180 degrees at most"},
             {"gate:swing({ second = 1 })", "did you mean 'seconds'?"},
             {"gate:names_of(nil, {})", "argument 1 should be an entity, but is nil"},
             {"gate:open_too(1)", "did you mean 'open_to'?"},
             {"tenon.physics.jump(entity, 1)", "Sluice has no CharacterController"},
             {"tenon.service('tenon.phisics')", "did you mean 'tenon.physics'?"}}) {
        EXPECT_THAT(on_gate(code), ::testing::AllOf(HasSubstr("a.lua:2:"), HasSubstr(message)));
    }
    EXPECT_EQ(on_gate("print(gate:peek())"), "0");
}

TEST_F(Functions, AFaultDisablesTheCalleeAndLuaCanCatchIt) {
    EXPECT_THAT(
        on_gate("print(pcall(gate.jam, gate))"),
        ::testing::AllOf(HasSubstr("Sluice threw in jam and is disabled: rust"), HasSubstr("false\t")));
    EXPECT_THAT(call_function(gate, "Sluice.peek").error(), HasSubstr("disabled until its code is reloaded"));
}

TEST_F(Functions, AnInfiniteDistanceStillReachesAQuery) {
    floor();
    EXPECT_EQ(run_lua("print(tenon.physics.raycast(vec3(0, 5, 0), vec3(0, -1, 0), { max_distance = math.huge "
                      "}).entity)"),
              "Floor");
}

TEST_F(Functions, ThoseOfASystemAreReachedThroughTheWorld) {
    on_registry = [](Registry& registry) { EXPECT_TRUE(add_systems<TickCounter>(registry).empty()); };
    load_scripts({});
    run(0.1F);
    EXPECT_EQ(call_function<int>(game.world(), "TickCounter.ticks_since", 2), 4);
    EXPECT_EQ(run_lua("print(tenon.service('TickCounter'):ticks_since(3), tenon.service('TickCounter'))"),
              "3\tthe system TickCounter");
}

struct Clashing : SystemPlugin {
    int speed = 0;
    TENON_ATTRIBUTES(speed)
    [[nodiscard]] int get() const { return speed; }
    static void describe(Description<Clashing>& type) { type.function("speed", &Clashing::get); }
};

TEST(FunctionNames, OneThatAnAttributeHasIsRefused) {
    Registry registry;
    const std::vector<Diagnostic> problems = add_systems<Clashing>(registry);
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_THAT(problems[0].message, HasSubstr("cannot have the function 'speed'"));
    EXPECT_EQ(registry.summary(), "");
}

}  // namespace
}  // namespace tenon::testing
