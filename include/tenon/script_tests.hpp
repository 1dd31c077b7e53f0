// How a script language provides gameplay tests. Games do not need this header.
#pragma once

#include <tenon/game_test.hpp>

namespace tenon {

/// With this, the language's files whose names end in ".test" before the extension are tests. They are never
/// given to ScriptLanguage::define_types, and are not exported.
struct ScriptTestSupport {
    /// Runs a test file's top-level code, and returns the tests that it declares. `scripts` are the game's
    /// scripts in this language. Throws a ScriptError on failure, and so does a test that fails.
    ///
    /// `world` is the world in which one of the tests will run, before it has started. If it is null, the
    /// tests are only listed.
    std::vector<TestCase> (*load)(const ScriptFile& file, std::span<const ScriptFile> scripts,
                                  World* world) = nullptr;
};

/// Returns JSON text for TestOptions::store. Entities become null.
[[nodiscard]] std::string to_json_text(const ScriptValue& value);

}  // namespace tenon
