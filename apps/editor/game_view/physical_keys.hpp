// Which key was pressed, by its place on the keyboard and whatever the layout prints on it.
#pragma once

#include <tenon/input.hpp>

#include <optional>

namespace tenon::editor {

/// For a QKeyEvent::nativeScanCode(), which is an X11 key code. Empty for a key that games cannot ask about.
[[nodiscard]] std::optional<Key> key_at(std::uint32_t scan_code);

}  // namespace tenon::editor
