// The process in which a TestRun lists the tests, or runs one of them.
#pragma once

#include <span>
#include <string>

namespace tenon {

/// Does the TestJob in `arguments`, and ends the process.
[[noreturn]] void run_test_worker(std::span<const std::string> arguments);

}  // namespace tenon
