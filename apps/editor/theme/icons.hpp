// Icons from Font Awesome 6 Free Solid, drawn from their outlines and so sharp at any size and scale.
#pragma once

#include "editor/theme/colors.hpp"

#include <tenon/diagnostic.hpp>

#include <QIcon>

namespace tenon::editor {

/// `name` is Font Awesome's, such as "floppy-disk". The icon is dimmed where it is disabled.
[[nodiscard]] QIcon icon(std::string_view name, QColor color = colors::text);

[[nodiscard]] QIcon icon(Severity severity);

/// For any other name, which a plugin may give, icon() draws a question mark.
[[nodiscard]] bool is_icon_name(std::string_view name);

}  // namespace tenon::editor
