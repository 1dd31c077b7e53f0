// Which key was pressed, by its place on the keyboard and whatever the layout prints on it.
#pragma once

#include <tenon/input.hpp>

#include <optional>

namespace tenon::os {

/// `scan_code` is the window system's code, here X11's. Empty for a key that games cannot ask about.
[[nodiscard]] std::optional<Key> key_at(std::uint32_t scan_code);

}  // namespace tenon::os
