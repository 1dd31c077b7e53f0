// A project's script files.
#pragma once

#include "base/log.hpp"
#include "project/project.hpp"

#include <tenon/scripting.hpp>

namespace tenon {

/// Returns whether the name has ".test" before its extension.
[[nodiscard]] bool has_test_name(const std::filesystem::path& file);

/// Returns whether the file is a script or a C++ source that holds gameplay tests, and so is no part of the
/// game.
[[nodiscard]] bool is_test_file(const std::filesystem::path& file);

/// Returns the scripts with that extension, sorted and without the tests. Their text is UTF-8 without a
/// byte-order mark.
[[nodiscard]] std::vector<ScriptFile> read_scripts(const Project& project, std::string_view extension,
                                                   Log& log);

/// `path` is the name of the script in messages.
[[nodiscard]] Result<ScriptFile> read_script(const std::filesystem::path& file, std::string path);

}  // namespace tenon
