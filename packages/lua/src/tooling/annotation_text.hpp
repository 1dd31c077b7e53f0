// Spells a project's names and tooltips in annotations, so that lua-language-server reads them only as text.
#pragma once

#include <string>
#include <string_view>

namespace tenon::lua {

/// Returns the text as a string literal, which is also the type that has only that value.
[[nodiscard]] std::string string_literal(std::string_view text);

/// Returns the text on one line, with everything escaped that Markdown or an annotation would interpret.
[[nodiscard]] std::string description_text(std::string_view text);

/// Returns a whole `---@field` line.
[[nodiscard]] std::string field_line(std::string_view name, std::string_view type, std::string_view tooltip);

}  // namespace tenon::lua
