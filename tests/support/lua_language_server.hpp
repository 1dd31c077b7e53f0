// Checks a project's scripts with lua-language-server, as the user's code editor does.
#pragma once

#include <filesystem>
#include <string>

namespace tenon::testing {

/// Returns the warnings and errors as lines of "file:line: code: message", or an empty string. The project's
/// code must have been loaded, so that it has its definitions. If it has no .luarc.json, it gets the one of a
/// new project.
std::string lua_warnings(const std::filesystem::path& project);

}  // namespace tenon::testing
