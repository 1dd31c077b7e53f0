// `tenon run --watch` and `--debug`, with sources that change while they run.
#include "base/os/machine.hpp"
#include "support/programs.hpp"
#include "support/test_world.hpp"
#include "support/waiting.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

std::string counter(std::string_view members, std::string_view update) {
    return concat("#include <tenon/tenon.hpp>\nstruct Counter : tenon::ComponentPlugin {\n", members, R"(
    int frames = 0, step = 0;
    TENON_ATTRIBUTES(step)
    TENON_STATE(frames)
    void on_update(float) override {
        frames += step;
        )",
                  update, "\n    }\n};\nTENON_COMPONENT(Counter, \"Counter\");\n");
}

struct CliLiveCode : ::testing::Test {
    CliLiveCode() {
        folder.write("tenon.json",
                     R"({"start_scene": "a.scene", "settings": {"plugins": {"loop_seconds": 0.5}}})");
        folder.write("a.scene", scene_text(R"("1": {"name": "A", "components": {"Counter": {"step": 7}}})"));
    }

    Scratch folder;
};

TEST_F(CliLiveCode, WatchingPlaysOnThroughBadCodeAndTakesUpGoodCode) {
    folder.write("plugins/counter.cpp", counter("", R"(if (frames == 7) { log_info("first"); })"));
    os::Process player = must(os::Process::start({.program = built_program("tenon"),
                                                  .arguments = {"run", "--headless", "--watch"},
                                                  .folder = folder.path()}));
    const auto wait_for = [&](std::string_view words) {
        ASSERT_TRUE(wait_until([&] { return player.poll(50) || player.errors().contains(words); }))
            << player.errors();
        ASSERT_EQ(player.exit_code(), std::nullopt) << player.errors();
    };
    wait_for("Counter: first");
    folder.write("plugins/counter.cpp", counter("", "typo;"));
    wait_for("plugins/counter.cpp:9: error: 'typo' was not declared");
    folder.write(
        "plugins/counter.cpp",
        counter("double wider[9];", R"(log_info(frames > 7 ? "carried" : "lost"); entity().destroy();)"));
    wait_for("info: reloaded 1 component (Counter)\ninfo: 'A': Counter: ");
    EXPECT_THAT(player.errors(), HasSubstr("Counter: carried"));
}

TEST_F(CliLiveCode, GdbStopsInTheUsersCodeBeforeAndAfterAReloadAndSeesItsCrash) {
    if (!os::find_program("gdb")) {
        GTEST_SKIP() << "gdb is not on PATH";
    }
    folder.write("plugins/counter.cpp", counter("", "transform().translate({1, 0, 0});"));
    folder.write("next.txt", counter("int added = 42;", "*static_cast<volatile int*>(nullptr) = added;"));
    // The new code is built while the game is stopped at the first breakpoint, so the stop lasts longer than
    // the loop time limit.
    folder.write("tenon.json",
                 R"({"start_scene": "a.scene", "settings": {"plugins": {"loop_seconds": 0.01}}})");
    folder.write("script.txt", R"(break counter.cpp:9
run
printf "before: %d %d\n", step, frames
shell cp next.txt plugins/counter.cpp && "$TENON" build --game --debug-build && echo "rebuilt: yes"
delete
break counter.cpp:8 if sizeof(*this) > 32
continue
printf "after: %d %d %d\n", step, added, frames > 7
delete
continue
continue
continue
)");
    const Outcome outcome =
        run_program({.program = "/bin/sh",
                     .arguments = {"-c", R"(exec "$TENON" run --debug --headless --watch <script.txt)"},
                     .folder = folder.path(),
                     .environment = {{"TENON", built_program("tenon")},
                                     {"DEBUGINFOD_URLS", ""},
                                     {"ASAN_OPTIONS", "detect_leaks=0"}},
                     .merge_errors = true});
    EXPECT_THAT(outcome.output, HasSubstr("before: 7 7"));
    EXPECT_THAT(outcome.output, HasSubstr("rebuilt: yes"));
    EXPECT_THAT(outcome.output, HasSubstr("after: 7 42 1"));
    EXPECT_THAT(outcome.output, Not(HasSubstr("is disabled")));
    // The crash kills the process. Sometimes gdb misses the signal and only finds that the process is gone.
    EXPECT_THAT(outcome.output,
                ::testing::AnyOf(HasSubstr("terminated with signal SIGSEGV"), HasSubstr("No such process"),
                                 HasSubstr("runtime error: store to null")));
}

}  // namespace
}  // namespace tenon::testing
