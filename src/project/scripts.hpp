// A project's script files.
#pragma once

#include "base/log.hpp"
#include "project/project.hpp"

#include <tenon/scripting.hpp>

namespace tenon {

/// Returns the scripts with that extension, sorted. Their text is UTF-8 without a byte-order mark.
[[nodiscard]] std::vector<ScriptFile> read_scripts(const Project& project, std::string_view extension,
                                                   Log& log);

/// `path` is the name of the script in messages.
[[nodiscard]] Result<ScriptFile> read_script(const std::filesystem::path& file, std::string path);

}  // namespace tenon
