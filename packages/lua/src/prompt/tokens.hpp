// Splits Lua code into tokens. The code may be cut off anywhere, as it is while it is being typed.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tenon::lua {

struct Token {
    enum class Kind : std::uint8_t {
        name,
        keyword,
        number,
        string,
        symbol,
        open_string,  ///< A string in quotes that the code ends in.
        open_text,    ///< A comment or a long string that the code ends in.
    };

    Kind kind = Kind::symbol;
    std::string_view text;  ///< A part of the code. That of a string includes the quotes.

    [[nodiscard]] bool is(std::string_view symbol) const { return kind == Kind::symbol && text == symbol; }
};

/// Leaves out white space, and the comments that end within the code.
[[nodiscard]] std::vector<Token> tokens_of(std::string_view code);

[[nodiscard]] std::span<const std::string_view> keywords();

/// Whether the text can be written after a dot.
[[nodiscard]] bool is_field_name(std::string_view text);

/// Returns the text as it is written between two of those quotes.
[[nodiscard]] std::string escaped(std::string_view text, char quote);

}  // namespace tenon::lua
