// Reads a number from text, whatever the locale.
#pragma once

#include <charconv>
#include <memory>
#include <optional>
#include <string_view>

namespace tenon {

/// Returns nothing unless all of `text` is a number that fits in Number. A floating-point result may be
/// infinite or NaN.
template <class Number>
[[nodiscard]] std::optional<Number> parse_number(std::string_view text) {
    Number number = 0;
    const char* const last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, number);
    return error == std::errc{} && end == last ? std::optional{number} : std::nullopt;
}

}  // namespace tenon
