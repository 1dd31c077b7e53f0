// Registers Lua as a script language.
#include "tools/language_support.hpp"
#include "types/definition.hpp"

namespace tenon::lua {
namespace {

constexpr ScriptLanguage language{.extension = ".lua",
                                  .define_types = &define_types,
                                  .run_tool = &run_tool,
                                  .tests = &test_support,
                                  .prompt = &prompt_support,
                                  .tooling = &tooling_support};

}  // namespace

TENON_SCRIPT_LANGUAGE(language);

}  // namespace tenon::lua
