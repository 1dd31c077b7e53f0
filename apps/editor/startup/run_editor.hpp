// The editor from its start to its end.
#pragma once

#include <string>
#include <vector>

namespace tenon::editor {

/// Returns the exit code: 0, 1 if it could not start, or 2 for wrong usage.
[[nodiscard]] int run_editor(const std::vector<std::string>& arguments);

}  // namespace tenon::editor
