// Writes the results of gameplay tests as JUnit XML, which CI services display.
#pragma once

#include "authoring/testing/test_result.hpp"

#include <span>

namespace tenon {

/// Each file is a test suite. `errors`, such as those of the build, are the cases of one more suite.
[[nodiscard]] std::string junit_report(std::span<const TestResult> results,
                                       std::span<const Diagnostic> errors);

}  // namespace tenon
