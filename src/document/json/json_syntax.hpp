// What lets the strict, fast parser take text as people save it, and what explains text that it cannot take.
#pragma once

#include "base/diagnostic.hpp"
#include "document/json/comments.hpp"

namespace tenon {

/// Drops a byte-order mark, and converts UTF-16.
[[nodiscard]] Result<> convert_to_utf8(std::string& text, const std::filesystem::path& file);

/// Overwrites comments and trailing commas with spaces, so that every line stays where it is. Returns the
/// comments, or else the first syntax error.
[[nodiscard]] Result<std::vector<ScannedComment>> make_strict(std::string& text,
                                                              const std::filesystem::path& file);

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

/// The length of the UTF-8 sequence that `text` begins with, or 0 if it is not valid.
[[nodiscard]] std::size_t utf8_length(std::string_view text);

}  // namespace tenon
