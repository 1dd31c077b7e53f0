// Removes characters from the ends of text. Each function returns a view into its argument.
#pragma once

#include <algorithm>
#include <string_view>

namespace tenon {

[[nodiscard]] constexpr std::string_view trimmed_start(std::string_view text, std::string_view characters) {
    return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

[[nodiscard]] constexpr std::string_view trimmed_end(std::string_view text, std::string_view characters) {
    return text.substr(0, text.find_last_not_of(characters) + 1);
}

[[nodiscard]] constexpr std::string_view trimmed(std::string_view text, std::string_view characters) {
    return trimmed_end(trimmed_start(text, characters), characters);
}

}  // namespace tenon
