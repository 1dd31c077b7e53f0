// A project's initial window settings, which are in tenon.json under "settings" and "display".
#pragma once

#include "base/log.hpp"
#include "project/project.hpp"

#include <tenon/display.hpp>
#include <tenon/view.hpp>

namespace tenon {

inline constexpr int max_picture_side = 8192;

/// An invalid setting is reported with its line number, and keeps its default.
[[nodiscard]] Display read_display_settings(const Project& project, Log& log);

[[nodiscard]] PixelSize window_size_for(const Display& display);

}  // namespace tenon
