// Tests each kind of fault in each kind of callback, using code that is really compiled and loaded.
#include "authoring/plugins/actions.hpp"
#include "authoring/plugins/custom_layout.hpp"
#include "authoring/plugins/live_project.hpp"
#include "authoring/plugins/plugin_menus.hpp"
#include "authoring/plugins/representation.hpp"
#include "support/programs.hpp"

#include <sanitizer/lsan_interface.h>

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

// This code fails in the way that FAULT selects, in the callback that PLACE selects. The table below gives
// the line number of each fault.
constexpr std::string_view faulty_code = R"(#include <tenon/tenon.hpp>
#include <cstdlib>
#include <stdexcept>
#define BARE [[gnu::noipa, gnu::no_sanitize("address", "undefined")]]
BARE int deeper(int depth) { volatile int kept = depth; return depth < 0 ? 0 : deeper(depth + 1) + kept; }
BARE void misbehave(std::string_view fault, int* null, int zero) {
    if (fault == "throw") { throw std::runtime_error{"on purpose"}; }
    if (fault == "null") { *null = 1; }
    if (fault == "divide") { std::srand(unsigned(std::rand() / zero)); }
    if (fault == "abort") { std::abort(); }
    if (fault == "overflow") { deeper(0); }
    while (fault == "loop") { std::srand(1); }
}
void at(std::string_view place) {
    if (const char* wanted = std::getenv("PLACE"); wanted != nullptr && wanted == place) {
        unsetenv("PLACE");
        misbehave(std::getenv("FAULT"), nullptr, 0);
    }
}
static const int loaded = (at("a static variable"), 1);
struct Faulty : tenon::EntityPlugin {
    int number = 0;
    Faulty() { at("its constructor"); }
    ~Faulty() override { at("its destructor"); }
    static void describe(tenon::Description<Faulty>& type) { at("registration"); type.action("Act", [](Faulty&) { at("the action Act"); }); }
    void serialize(tenon::Archive& archive) { at("serialize"); archive.attribute("number", number); }
    void on_attach() override { at("on_attach"); }
    void on_create() override { at("on_create"); }
    void on_start() override { at("on_start"); }
    void on_update(float) override { at("on_update"); }
    void on_fixed_update(float) override { at("on_fixed_update"); }
    void on_late_update(float) override { at("on_late_update"); }
    void on_stop() override { at("on_stop"); }
    void on_detach() override { at("on_detach"); }
    void on_editor_changed(std::string_view) override { at("on_editor_changed"); }
    void on_represent(tenon::EditorRepresentation&) const override { at("on_represent"); }
    void on_inspect(tenon::InspectorLayout&) override { at("on_inspect"); }
};
TENON_KIND(Faulty);
struct Walker : tenon::ComponentPlugin {
    void on_update(float) override { transform().translate({1, 0, 0}); }
};
TENON_COMPONENT(Walker, "Walker");
struct Menu : tenon::EditorMenuPlugin {
    bool flag = false;
    Menu() { at("menu: its constructor"); }
    ~Menu() override { at("menu: its destructor"); }
    void add_items(tenon::MenuBuilder& menu) override {
        at("menu: add_items");
        menu.toggle(tenon::MenuRoot::view, "Flag", flag).enabled([] { at("menu: the condition of 'Flag'"); return true; });
        menu.command(tenon::MenuRoot::view, "Go", [] { at("menu: the command 'Go'"); });
    }
    void on_load() override { at("menu: on_load"); }
    void on_unload() override { at("menu: on_unload"); }
    void on_editor_update(float) override { at("menu: on_editor_update"); }
    void on_menu_did_change(tenon::MenuRoot, std::string_view) override { at("menu: on_menu_did_change"); }
};
TENON_EDITOR_MENU(Menu);
struct Bumper : tenon::ComponentPlugin {
    void on_contact_began(const tenon::Contact&) override { at("on_contact_began"); }
    void on_trigger_entered(const tenon::TriggerEvent&) override { at("on_trigger_entered"); }
    void on_sleep() override { at("on_sleep"); }
};
TENON_COMPONENT(Bumper, "Bumper");
struct Listener : tenon::ComponentPlugin {
    void on_start() override {
        physics().subscribe(*this, {.contact_began = [](const tenon::Contact&) { at("subscribed: on_contact_began"); }});
    }
};
TENON_COMPONENT(Listener, "Listener");
)";

constexpr std::string_view faulty_scene =
    R"("1": {"name": "Bad", "order": "a", "kind": {"Faulty": {"number": 4}}},
    "2": {"name": "Good", "order": "b", "components": {"Walker": {}}})";

struct FaultKind {
    const char* name;
    const char* words;
    int line;  // 0 if the fault has no stack trace.
};

void PrintTo(const FaultKind& fault, std::ostream* stream) {
    *stream << fault.name;
}

struct Faults : ::testing::TestWithParam<FaultKind>, LiveProject {
    Faults() { start(faulty_code, faulty_scene, R"({"plugins": {"loop_seconds": 0.25}})"); }

    // NOLINTBEGIN(concurrency-mt-unsafe): no other thread reads the environment
    static void arm(const std::string& place) {
        setenv("FAULT", GetParam().name, 1);
        setenv("PLACE", place.c_str(), 1);
    }
    static void disarm() { unsetenv("PLACE"); }
    // NOLINTEND(concurrency-mt-unsafe)

    /// Makes the callback fail during `work`, and checks the error message.
    void expect_fault(const std::string& subject, const std::string& callback,
                      const std::function<void()>& work) {
        SCOPED_TRACE(callback);
        log.diagnostics.clear();
        arm(concat(subject == "Menu"               ? "menu: "
                   : subject.ends_with("Listener") ? "subscribed: "
                                                   : "",
                   callback));
        work();
        const bool terminates = GetParam().line == 0 && callback == "its destructor";
        const std::string text = said();
        EXPECT_THAT(text, HasSubstr(concat(subject, ' ',
                                           terminates ? "threw 'on purpose' where nothing can catch it"
                                                      : GetParam().words,
                                           " in ", callback, " and is disabled")));
        if (GetParam().line > 0) {
            EXPECT_THAT(text, HasSubstr(concat("plugins/code.cpp:", GetParam().line, ": error: ")));
        }
    }

    Entity create_faulty() {
        must(workspace->edit("Create", [&](Edit& edit) {
            return edit.create(json(R"({"kind": {"Faulty": {}}})"), {.scene = scene().live()});
        }));
        return workspace->selection().primary();
    }

#ifdef __SANITIZE_ADDRESS__
    __lsan::ScopedDisabler what_a_crash_skips_leaks;
#endif
};

TEST_P(Faults, DuringPlayCostOneInstanceAndPauseIfTheyAreCrashes) {
    const std::string before = text();
    for (const char* callback :
         {"its constructor", "serialize", "on_attach", "on_start", "on_fixed_update", "on_update",
          "on_late_update", "the action Act", "on_stop", "on_detach", "its destructor"}) {
        expect_fault("'Bad': Faulty", callback, [&] {
            workspace->play_mode().play();
            workspace->advance(Game::step_seconds);
            std::ignore = run_action(*workspace, std::array{(*this)["Bad"]}, "Faulty", "Act");
            const bool in_destructor = std::string_view{callback} == "its destructor";
            (*this)["Bad"].destroy();
            workspace->advance(Game::step_seconds);
            EXPECT_EQ(workspace->play_mode().state(),
                      GetParam().line > 0 || in_destructor ? PlayState::paused : PlayState::playing);

            const float walked = (*this)["Good"].transform().position().x;
            workspace->play_mode().play();
            workspace->advance(Game::step_seconds);
            EXPECT_EQ((*this)["Good"].transform().position().x, walked + 1);
            workspace->play_mode().stop();
        });
    }
    EXPECT_EQ(text(), before);
}

TEST_P(Faults, InPhysicsHandlersCostOneInstanceAndTheSimulationGoesOn) {
    save("a.scene", scene_text(R"(
        "1": {"name": "Box", "position": [0, 1.1, 0], "components": {"RigidBody": {}, "Collider": {}, "Bumper": {}}},
        "2": {"name": "Floor", "components": {"Collider": {}, "Listener": {}}},
        "3": {"name": "Zone", "position": [0, 1, 0], "components": {"Collider": {"trigger": true}}})"));
    const auto settle = [&] {
        for (int step = 0; step < 90; ++step) {
            workspace->play_mode().play();
            workspace->advance(Game::step_seconds);
        }
        EXPECT_NEAR((*this)["Box"].transform().position().y, 1, 0.03);
        workspace->play_mode().stop();
    };
    for (const char* callback : {"on_contact_began", "on_trigger_entered", "on_sleep"}) {
        expect_fault("'Box': Bumper", callback, settle);
    }
    expect_fault("'Floor': Listener", "on_contact_began", settle);
}

TEST_P(Faults, WhileEditingCostOneInstanceOrMenu) {
    expect_fault("Faulty", "on_create", [&] { create_faulty(); });
    expect_fault("Faulty", "on_represent", [&] { std::ignore = represent(create_faulty()); });
    expect_fault("Faulty", "on_inspect", [&] { EXPECT_FALSE(custom_layout(create_faulty(), "Faulty")); });
    expect_fault("Faulty", "on_editor_changed", [&] { set("Bad", {"kind", "Faulty", "number"}, "5"); });
    EXPECT_EQ(stored("Bad")["kind"], json(R"({"Faulty": {"number": 5}})"));

    for (const char* callback :
         {"its constructor", "add_items", "on_load", "the condition of 'Flag'", "on_menu_did_change",
          "the command 'Go'", "on_editor_update", "on_unload", "its destructor"}) {
        expect_fault("Menu", callback, [&] {
            PluginMenus menus{*workspace};
            for (const PluginMenus::Entry& entry : menus.entries()) {
                menus.activate(entry);
            }
            menus.update(1);
        });
    }
    while (steps() > 0) {
        workspace->undo();
    }
    EXPECT_FALSE(scene().modified());
}

TEST_P(Faults, WhileLoadingLeaveTheOldCodeRunning) {
    int revision = 0;
    for (const char* place : {"a static variable", "registration"}) {
        const auto running = workspace->code().reloader().registry();
        arm(place);
        save("plugins/code.cpp", concat(faulty_code, "int revision = ", ++revision, ";"));
        disarm();
        EXPECT_EQ(workspace->code().reloader().registry(), running) << place;
        EXPECT_THAT(said(),
                    HasSubstr(GetParam().line > 0 ? concat("plugins/code.cpp:", GetParam().line, ": error: ")
                                                  : "on purpose"))
            << place;
    }
}

INSTANTIATE_TEST_SUITE_P(Each, Faults,
                         ::testing::Values(FaultKind{"throw", "threw", 0},
                                           FaultKind{"null", "used a null pointer", 8},
                                           FaultKind{"divide", "divided by zero", 9},
                                           FaultKind{"abort", "aborted", 10},
                                           FaultKind{"overflow", "overflowed the stack", 5},
                                           FaultKind{"loop", "looped for over 0.25 s", 12}));

struct NullFault : Faults {};

TEST_P(NullFault, IsMendedBySavingAndPlayGoesOn) {
    workspace->play_mode().play();
    arm("on_update");
    workspace->advance(Game::step_seconds);
    EXPECT_THAT(
        said(),
        ::testing::ContainsRegex(
            "at misbehave .*code.cpp:8.\n +at at .*code.cpp:17.\n +at Faulty::on_update .*code.cpp:30."));
    ASSERT_EQ(workspace->play_mode().state(), PlayState::paused);

    std::string mended{faulty_code};
    const std::string_view fault = R"(at("on_update");)";
    save("plugins/code.cpp",
         mended.replace(mended.find(fault), fault.size(), "transform().translate({0, float(number), 0});"));
    workspace->play_mode().play();
    workspace->advance(Game::step_seconds);
    EXPECT_EQ((*this)["Bad"].transform().position().y, 4);
    EXPECT_EQ((*this)["Good"].transform().position().x, 2);
}

TEST_P(NullFault, IsReportedByThePlayerWhichPlaysOnAndHasNoMenus) {
    const auto run = [&](const char* place) {
        return run_program({.program = built_program("tenon"),
                            .arguments = {"run", "--headless", "--frames", "3", "--dump", "-"},
                            .folder = folder.path(),
                            .environment = {{"FAULT", "null"}, {"PLACE", place}}});
    };
    const Outcome outcome = run("on_update");
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.errors,
                HasSubstr("plugins/code.cpp:8: error: 'Bad': Faulty used a null pointer in on_update"));
    EXPECT_EQ(json(outcome.output)["entities"].items()[1]["position"], json("[3, 0, 0]"));

    EXPECT_THAT(run("a static variable").errors,
                HasSubstr("plugins/code.cpp:8: error: the new code used a null pointer"));
    EXPECT_THAT(folder.read(".tenon/build/libplugins.so"), HasSubstr("menu: on_load"));
    EXPECT_THAT(folder.read(".tenon/build-game/libplugins.so"),
                AllOf(HasSubstr("on_late_update"), Not(HasSubstr("menu: on_load"))));
}

INSTANTIATE_TEST_SUITE_P(Only, NullFault, ::testing::Values(FaultKind{"null", "used a null pointer", 8}));

}  // namespace
}  // namespace tenon::testing
