// String functions for building messages. They avoid `<format>`, which would add seconds to each file's
// compile time.
#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace tenon {

/// Concatenates strings, characters and integers.
template <class... Pieces>
[[nodiscard]] std::string concat(const Pieces&... pieces) {
    std::string text;
    const auto append = [&text]<class Piece>(const Piece& piece) {
        if constexpr (std::integral<Piece> && !std::same_as<Piece, char>) {
            text += std::to_string(piece);
        } else {
            text += piece;
        }
    };
    (append(pieces), ...);
    return text;
}

/// Returns `text` in single quotes and on one line. Very long text is truncated.
[[nodiscard]] std::string quote(std::string_view text);

/// Quotes a path so that a shell passes it to a command as one argument, which is not mistaken for an option.
[[nodiscard]] std::string shell_word(const std::string& path);

/// Joins the pieces, with the separator between them.
[[nodiscard]] std::string join_text(std::span<const std::string> pieces, std::string_view separator);

/// Returns a count with the singular or plural noun, such as "1 error" or "2 errors".
[[nodiscard]] std::string counted(std::size_t count, std::string_view one, std::string_view many);

/// Converts ASCII letters to lower case, regardless of the locale. Other characters are unchanged.
[[nodiscard]] std::string lower_case(std::string_view text);

/// Returns whether it is an ASCII letter, a digit or an underscore.
[[nodiscard]] bool is_word_letter(char letter);

/// Returns whether the text is made of word letters, and starts with one that is not a digit.
[[nodiscard]] bool is_identifier(std::string_view text);

/// Splits an identifier into capitalised words. `ring_radius`, `ringRadius` and `RingRadius` all become "Ring
/// Radius".
[[nodiscard]] std::string spelled_out(std::string_view identifier);

/// Returns a suggestion such as "; did you mean 'speed'?" if one of the names is similar to `typed`.
/// Otherwise it returns an empty string.
[[nodiscard]] std::string did_you_mean(std::string_view typed, std::span<const std::string_view> names);

}  // namespace tenon
