#include "tooling/annotation_text.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <array>
#include <format>

namespace tenon::lua {
namespace {

bool is_control_code(char letter) {
    return static_cast<unsigned char>(letter) < ' ' || letter == '\x7f';
}

}  // namespace

std::string string_literal(std::string_view text) {
    std::string literal = "\"";
    for (const char letter : text) {
        if (is_control_code(letter) || letter == '"' || letter == '\\') {
            literal += std::format("\\{:03}", static_cast<int>(letter));
        } else {
            literal += letter;
        }
    }
    return literal + '"';
}

std::string description_text(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (std::string_view{"\\`*_[]<>&~@|#"}.contains(letter)) {
            escaped += '\\';
        }
        escaped += is_control_code(letter) ? ' ' : letter;
    }
    return escaped;
}

std::string field_line(std::string_view name, std::string_view type, std::string_view tooltip) {
    constexpr std::array<std::string_view, 4> scopes{"public", "protected", "private", "package"};
    const bool needs_quotes = !is_identifier(name) || std::ranges::contains(scopes, name);
    return std::format("---@field {} {}{}{}\n",
                       needs_quotes ? std::format("[{}]", string_literal(name)) : std::string{name}, type,
                       tooltip.empty() ? "" : " # ", description_text(tooltip));
}

}  // namespace tenon::lua
