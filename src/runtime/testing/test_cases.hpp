// Loads the gameplay tests that a file declares.
#pragma once

#include "project/project.hpp"
#include "runtime/game.hpp"

#include <tenon/game_test.hpp>

namespace tenon {

/// Returns the tests of a script or a C++ file, in their order. `file` is relative to the project. A script's
/// tests can run only in `world`, which must not have started. Pass null to only list them.
[[nodiscard]] Result<std::vector<TestCase>> load_tests(const Project& project, const Registry& registry,
                                                       const std::string& file, World* world = nullptr);

/// Like load_tests(), for one test.
[[nodiscard]] Result<TestCase> load_test(const Project& project, const Registry& registry,
                                         const TestName& test, World* world = nullptr);

/// Returns the sorted paths of the project's test scripts, and of the C++ files whose tests are registered.
[[nodiscard]] std::vector<std::string> test_files(const Project& project, const Registry& registry);

/// Sets the seed, the save data and the screen size, and turns recording on.
[[nodiscard]] Result<> apply_test_options(const TestOptions& options, GameSettings& settings);

}  // namespace tenon
