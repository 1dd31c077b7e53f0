// Identifies keys by their physical position, regardless of the keyboard layout.
#pragma once

#include <tenon/input.hpp>

#include <optional>

namespace tenon::os {

/// `scan_code` is the window system's key code, which here is X11's. Returns nullopt for a key that is not
/// available to games.
[[nodiscard]] std::optional<Key> key_at(std::uint32_t scan_code);

}  // namespace tenon::os
