// A project's script files.
#pragma once

#include "base/log.hpp"
#include "project/project.hpp"

#include <tenon/scripting.hpp>

namespace tenon {

/// Those with that extension, sorted, and as UTF-8 with no byte-order mark.
[[nodiscard]] std::vector<ScriptFile> read_scripts(const Project& project, std::string_view extension,
                                                   Log& log);

/// `path` is what messages will call it.
[[nodiscard]] Result<ScriptFile> read_script(const std::filesystem::path& file, std::string path);

}  // namespace tenon
