// How a project's window starts, which its tenon.json keeps under "settings" and "display".
#pragma once

#include "base/log.hpp"
#include "project/project.hpp"

#include <tenon/display.hpp>

namespace tenon {

inline constexpr int max_picture_side = 8192;

/// What is bad is reported with its line, and left at its default.
[[nodiscard]] Display read_display_settings(const Project& project, Log& log);

}  // namespace tenon
