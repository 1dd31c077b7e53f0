// Runs the programs that were built with the tests, as a user would.
#pragma once

#include "base/os/process.hpp"

#include <iosfwd>

namespace tenon::testing {

struct Outcome {
    int exit_code = 0;
    std::string output;
    std::string errors;
};

/// Prints an outcome in the message of a failed expectation: `EXPECT_EQ(outcome.exit_code, 0) << outcome`.
std::ostream& operator<<(std::ostream& stream, const Outcome& outcome);

/// Returns the path of "tenon", "tenon-player" or "tenon-editor".
std::filesystem::path built_program(std::string_view name);

/// Returns the exit code. Throws if the program is still running after wait_limit.
int wait_for_exit(os::Process& process);

Outcome run_program(const os::ProcessSettings& settings);

/// Runs `tenon` in that folder, with no display.
Outcome run_tenon(const std::filesystem::path& folder, std::vector<std::string> arguments);

}  // namespace tenon::testing
