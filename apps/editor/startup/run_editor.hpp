// The editor from its start to its end.
#pragma once

#include "base/log.hpp"

#include <string>
#include <vector>

namespace tenon::editor {

class Graphics;

/// Edits the project or scene at `path`, and then each that the person goes on to, until they quit. With an
/// empty path it is the project around the working folder or, if there is none, one from the start window.
[[nodiscard]] Result<> edit_projects(const std::filesystem::path& path, Log& log, Graphics& graphics);

/// Returns the exit code: 0, 1 if it could not start, or 2 for wrong usage.
[[nodiscard]] int run_editor(const std::vector<std::string>& arguments);

}  // namespace tenon::editor
