// The encodings and line ends in which people save text files.
#pragma once

#include <tenon/diagnostic.hpp>

namespace tenon {

/// Converts UTF-16, and replaces a byte-order mark with spaces.
[[nodiscard]] Result<> convert_to_utf8(std::string& text, const std::filesystem::path& file);

/// Appends `units` as UTF-8. Stops and returns false at a surrogate that lacks its other half.
[[nodiscard]] bool append_utf16(std::string& text, std::u16string_view units);

[[nodiscard]] std::string_view valid_utf8_prefix(std::string_view text);

/// The length of the UTF-8 sequence that `text` begins with, or 0 if it is not valid.
[[nodiscard]] std::size_t utf8_length(std::string_view text);

/// Turns offsets, which must not decrease, into lines.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : text_(text) {}

    int line_at(std::size_t offset);

private:
    std::string_view text_;
    std::size_t offset_ = 0;
    int line_ = 1;
};

}  // namespace tenon
