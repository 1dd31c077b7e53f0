// Handles the encodings and line endings of text files.
#pragma once

#include <tenon/diagnostic.hpp>

namespace tenon {

/// Converts UTF-16 to UTF-8, and replaces a byte-order mark with spaces.
[[nodiscard]] Result<> convert_to_utf8(std::string& text, const std::filesystem::path& file);

/// Appends `units` as UTF-8. Stops and returns false at an unpaired surrogate.
[[nodiscard]] bool append_utf16(std::string& text, std::u16string_view units);

[[nodiscard]] std::string_view valid_utf8_prefix(std::string_view text);

/// Returns the length of the UTF-8 sequence at the start of `text`, or 0 if it is invalid.
[[nodiscard]] std::size_t utf8_length(std::string_view text);

/// Converts offsets to line numbers. The offsets must not decrease from one call to the next.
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
