// The parts of the ScriptLanguage that serve Tenon's tools instead of a running game.
#pragma once

#include <tenon/scripting.hpp>

namespace tenon::lua {

void run_tool(const ScriptFile& script, std::span<const ScriptFile> files, Authoring& tools);

extern const ScriptTestSupport test_support;
extern const ScriptPromptSupport prompt_support;
extern const ScriptToolingSupport tooling_support;

}  // namespace tenon::lua
