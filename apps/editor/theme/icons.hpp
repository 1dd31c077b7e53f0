// Icons from Font Awesome 6 Free Solid. They are drawn as vector outlines, so they are sharp at any size and
// scale.
#pragma once

#include "editor/theme/colors.hpp"

#include <tenon/diagnostic.hpp>

#include <QIcon>

namespace tenon::editor {

/// `name` is a Font Awesome name, such as "floppy-disk". The icon is dimmed on a disabled widget.
[[nodiscard]] QIcon icon(std::string_view name, QColor color = colors::text);

[[nodiscard]] QIcon icon(Severity severity);

/// Whether the font has that icon. icon() draws a question mark for an unknown name, which a plugin may
/// supply.
[[nodiscard]] bool is_icon_name(std::string_view name);

}  // namespace tenon::editor
