// The editor's entry point.
#pragma once

#include <string>
#include <vector>

namespace tenon::editor {

/// Returns the exit code: 0 on success, 1 if the editor could not start, or 2 for invalid arguments.
[[nodiscard]] int run_editor(const std::vector<std::string>& arguments);

}  // namespace tenon::editor
