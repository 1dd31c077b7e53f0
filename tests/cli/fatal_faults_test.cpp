// An unrecoverable crash in project code ends `tenon run` with a message that names the component.
#include "support/programs.hpp"
#include "support/test_world.hpp"
#include "support/waiting.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

#include <csignal>

namespace tenon::testing {
namespace {

Outcome run_component(const Scratch& folder, std::string_view type, std::string_view values) {
    folder.write(
        "tenon.json",
        R"({"start_scene": "a.scene", "packages": [{"id": "tenon.lua"}], "settings": {"plugins": {"loop_seconds": 0.3}}})");
    folder.write("a.scene",
                 scene_text(concat(R"("1": {"name": "A", "components": {")", type, R"(": )", values, "}}")));
    return run_tenon(folder.path(), {"run", "--headless", "--frames", "3"});
}

TEST(FatalFaults, InCppEndTheRunAndNameTheComponent) {
    const Scratch folder;
    folder.write("plugins/culprit.cpp", R"(#include <tenon/tenon.hpp>
        #include <mutex>
        #include <thread>
        struct Culprit : tenon::ComponentPlugin {
            std::string how;
            TENON_ATTRIBUTES(how)
            void on_start() override {
                if (how == "heap") {
                    std::vector<int> numbers(1000);
                    int* volatile first = numbers.data();
                    for (int index = 0; index < 1010; ++index) { first[index] = -1; }
                } else if (how == "exit") {
                    std::exit(0);
                } else if (how == "quick exit") {
                    std::quick_exit(0);
                } else if (how == "exit on a thread") {
                    std::thread{[] { std::exit(0); }}.join();
                } else if (how == "deadlock") {
                    static std::mutex mutex;
                    mutex.lock();
                    std::thread{[] { mutex.lock(); }}.join();
                } else if (how == "thread") {
                    std::thread{[] { throw std::runtime_error{"lost"}; }}.join();
                } else {
                    for (int copy = 0; copy < 2; ++copy) { world().create("Copy").add<Culprit>(); }
                }
            }
        };
        TENON_COMPONENT(Culprit, "Culprit");)");
    for (const char* how : {"heap", "exit", "quick exit", "deadlock", "thread", "multiply"}) {
        const Outcome outcome = run_component(folder, "Culprit", concat(R"({"how": ")", how, R"("})"));
        EXPECT_EQ(outcome.exit_code, 1) << how << outcome;
        EXPECT_THAT(outcome.errors, ::testing::HasSubstr("Culprit")) << how;
    }
    EXPECT_EQ(run_component(folder, "Culprit", R"({"how": "exit on a thread"})").exit_code, 1);
}

TEST(FatalFaults, ALoopInsideLuasLibraryEndsTheRun) {
    const Scratch folder;
    folder.write("stuck.lua", R"(local Stuck = tenon.component { name = "Stuck" }
        function Stuck:on_start() table.move({}, 1, math.maxinteger - 1, 1) end)");
    const Outcome outcome = run_component(folder, "Stuck", "{}");
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_THAT(outcome.errors, ::testing::HasSubstr("'A': Stuck"));
}

TEST(FatalFaults, SigtermEndsARunCleanlyWithItsRecording) {
    const Scratch folder;
    folder.write(
        "hello.lua",
        R"(local Hello = tenon.component { name = "Hello" } function Hello:on_update() print("running") self.enabled = false end)");
    run_component(folder, "Hello", "{}");
    os::Process player =
        must(os::Process::start({.program = "/bin/sh",
                                 .arguments = {"-c", R"(echo $$; exec "$0" "$@")", built_program("tenon"),
                                               "run", "--headless", "--watch", "--record", "run.recording"},
                                 .folder = folder.path()}));
    ASSERT_TRUE(wait_until([&] { return player.poll(20) || player.errors().contains("running"); }));
    ::kill(std::stoi(player.output()), SIGTERM);
    wait_for_exit(player);
    const Outcome replayed = run_tenon(folder.path(), {"run", "--headless", "--replay", "run.recording"});
    EXPECT_EQ(replayed.exit_code, 0) << replayed;
    EXPECT_THAT(replayed.errors, ::testing::Not(::testing::HasSubstr("warning")));
}

}  // namespace
}  // namespace tenon::testing
