// A tokenizer for JSON with comments and trailing commas. All code that reads JSON gets its tokens from here.
#pragma once

#include "document/json/json_limits.hpp"
#include "document/json/json_tokens.hpp"

#include <iosfwd>
#include <stdexcept>
#include <vector>

namespace tenon {

struct JsonSyntaxError : std::runtime_error {
    JsonSyntaxError(const std::string& message, std::size_t where) : runtime_error(message), offset(where) {}

    std::size_t offset;
};

/// The range of a comment in the reader's text, including its `//` or `/* */` markers.
struct JsonComment {
    std::size_t offset = 0;
    std::size_t size = 0;
};

/// All reading functions throw JsonSyntaxError at the first syntax error.
class JsonReader {
public:
    /// The number of bytes read from a stream at a time. It is small enough to stay in the CPU cache.
    static constexpr std::size_t piece_size = std::size_t{128} << 10U;

    /// `text` must be UTF-8.
    explicit JsonReader(std::string text);

    /// Buffers only part of the stream at a time, so all reading must happen inside read_piece().
    explicit JsonReader(std::istream& stream);

    JsonReader(const JsonReader&) = delete;
    JsonReader& operator=(const JsonReader&) = delete;

    /// Skips whitespace and comments, and returns the next character without consuming it.
    [[gnu::always_inline]] char peek() {
        at_ = json_tokens::skip_space(at_);
        return *at_ != '/' ? *at_ : skip_comments();
    }

    /// Consumes the `{` or `[` that peek() returned. The outermost value has depth 1.
    void enter(int depth) {
        if (depth > max_value_depth) {
            refuse_depth();
        }
        ++at_;
    }

    /// Advances to the next member or item. If there is none, consumes `closer` and returns false.
    [[gnu::always_inline]] bool next(char closer, bool is_first) {
        char letter = *at_ == ',' ? ',' : peek();
        if (letter != closer && !is_first) {
            if (letter != ',') {
                refuse_separator(closer);
            }
            ++at_;
            letter = peek();
        }
        if (letter == closer) {
            ++at_;
            return false;
        }
        return true;
    }

    /// Returns the same as peek(), but may only be called directly after peek() or next().
    [[nodiscard]] char current() const { return *at_; }

    // The results of key() and string() are valid until the next key or string is read. Eight more bytes
    // after each result are readable.

    /// Consumes a key and its colon.
    std::string_view key();

    /// Consumes the string whose opening quote peek() returned.
    [[gnu::always_inline]] std::string_view string() {
        const char* const end = json_tokens::skip_plain_letters(at_ + 1);
        return *end == '"' ? std::string_view{std::exchange(at_, end + 1) + 1, end} : decode_string();
    }

    /// Consumes a number, true, false or null. Call peek() first.
    [[gnu::always_inline]] Value scalar() {
        const char* end = at_;
        if (Value number = json_tokens::take_short_number(end); number && json_tokens::ends_word(*end)) {
            at_ = end;
            return number;
        }
        return word();
    }

    /// Checks that only whitespace and comments are left.
    void finish();

    /// Consumes `known` if it comes next. `known` must be text that was already parsed without an error in an
    /// equivalent position.
    [[gnu::always_inline]] bool skip(std::string_view known) {
        const bool found = rest().starts_with(known);
        at_ += found ? known.size() : 0;
        return found;
    }

    [[nodiscard]] std::string_view text() const { return {memory_.data(), end_}; }
    [[nodiscard]] std::size_t offset() const { return static_cast<std::size_t>(at_ - memory_.data()); }

    /// Returns the comments that peek() has skipped since the last seek().
    [[nodiscard]] const std::vector<JsonComment>& comments() const { return comments_; }
    void seek(std::size_t offset);

    /// Calls `read`. If that reaches the end of the buffered text, reads more of the stream and calls it
    /// again from the same position. Text before that position may be discarded, so call read_rest() after a
    /// piece that is nested in another.
    template <class Read>
    void read_piece(Read read) {
        if (stream_ != nullptr && rest().size() < piece_size / 8) {
            read_more();
        }
        while (stream_ != nullptr) {
            const char* const start = at_;
            try {
                read();
                // With fewer than two characters left, a number or a comment may have been truncated.
                if (stream_ == nullptr || rest().size() >= 2) {
                    return;
                }
            } catch (const JsonSyntaxError&) {
                if (stream_ == nullptr) {
                    throw;
                }
            }
            at_ = start;
            read_more();
        }
        read();
    }

    void read_rest();

private:
    [[nodiscard]] std::string_view rest() const { return {at_, end_}; }
    void read_more();
    char skip_comments();
    std::string_view decode_string();
    void decode_escape();
    Value word();

    [[noreturn]] void refuse(const std::string& message) const;
    [[noreturn]] void refuse_depth() const;
    [[noreturn]] void refuse_separator(char closer) const;
    [[noreturn]] void expected(std::string_view what) const;

    std::string memory_;  // The text, followed by zero bytes as padding.
    const char* at_ = nullptr;
    const char* end_ = nullptr;
    std::istream* stream_ = nullptr;  // Null once the whole stream has been read.
    std::string decoded_;
    std::vector<JsonComment> comments_;
};

}  // namespace tenon
