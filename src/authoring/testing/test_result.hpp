// A gameplay test that a TestRun has found, and how it ended.
#pragma once

#include "runtime/replay/recording.hpp"

#include <tenon/diagnostic.hpp>

namespace tenon {

enum class TestStatus : std::uint8_t { not_run, running, passed, failed };

struct TestResult {
    TestName test;
    int line = 0;
    double timeout = 0;  ///< In seconds on the wall clock.

    TestStatus status = TestStatus::not_run;
    Diagnostic failure;
    std::string output;  ///< What the test and the game logged or printed.
    double seconds = 0;  ///< On the wall clock.
    std::uint64_t frames = 0;

    // These are full paths. Each is empty if the test left no such file.
    std::filesystem::path recording;
    std::filesystem::path screenshot;
    std::filesystem::path difference;
};

}  // namespace tenon
