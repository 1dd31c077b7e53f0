// Building the text of messages. `<format>` would add seconds to each file's compile time.
#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace tenon {

/// Joins strings, characters and integers.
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

/// `text` in single quotes, on one line, and shortened if it is very long.
[[nodiscard]] std::string quote(std::string_view text);

/// A path as it must be typed to reach a command as one word that is not an option.
[[nodiscard]] std::string shell_word(const std::string& path);

[[nodiscard]] std::string join_text(std::span<const std::string> pieces, std::string_view separator);

/// "1 error", "2 errors".
[[nodiscard]] std::string counted(std::size_t count, std::string_view one, std::string_view many);

/// Folds ASCII letters only, whatever the locale.
[[nodiscard]] std::string lower_case(std::string_view text);

/// "Ring Radius" for `ring_radius`, `ringRadius` or `RingRadius`.
[[nodiscard]] std::string spelled_out(std::string_view identifier);

/// "; did you mean 'speed'?" if one of the names is a likely reading of `typed`, and otherwise nothing.
[[nodiscard]] std::string did_you_mean(std::string_view typed, std::span<const std::string_view> names);

}  // namespace tenon
