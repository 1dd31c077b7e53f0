// JSON's syntax, with comments and trailing commas. Everything that reads JSON pulls its tokens from here.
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

/// A comment with its `//` or `/* */`, as a range of the reader's text.
struct JsonComment {
    std::size_t offset = 0;
    std::size_t size = 0;
};

/// Each function that reads throws JsonSyntaxError at the first mistake.
class JsonReader {
public:
    /// How much of a stream is read at a time. This much stays in the processor's cache.
    static constexpr std::size_t piece_size = std::size_t{128} << 10U;

    /// `text` must be UTF-8.
    explicit JsonReader(std::string text);

    /// Holds only a part of the stream at a time, so all reading must happen inside read_piece().
    explicit JsonReader(std::istream& stream);

    JsonReader(const JsonReader&) = delete;
    JsonReader& operator=(const JsonReader&) = delete;

    /// Skips white space and comments, and returns the next character without taking it.
    [[gnu::always_inline]] char peek() {
        at_ = json_tokens::skip_space(at_);
        return *at_ != '/' ? *at_ : skip_comments();
    }

    /// Takes the `{` or `[` that peek() returned. The outermost value has depth 1.
    void enter(int depth) {
        if (depth > max_value_depth) {
            refuse_depth();
        }
        ++at_;
    }

    /// Moves on to the next member or item. If there is none, takes `closer` and returns false.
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

    /// What peek() would return, right after peek() or next().
    [[nodiscard]] char current() const { return *at_; }

    // Each result is valid until the next key or string is read, and has eight readable bytes after it.

    /// Takes a key and its colon.
    std::string_view key();

    /// Takes the string whose quote peek() returned.
    [[gnu::always_inline]] std::string_view string() {
        const char* const end = json_tokens::skip_plain_letters(at_ + 1);
        return *end == '"' ? std::string_view{std::exchange(at_, end + 1) + 1, end} : decode_string();
    }

    /// Takes a number, true, false or null. Call peek() first.
    [[gnu::always_inline]] Value scalar() {
        const char* end = at_;
        if (Value number = json_tokens::take_short_number(end); number && json_tokens::ends_word(*end)) {
            at_ = end;
            return number;
        }
        return word();
    }

    /// Checks that nothing but white space and comments is left.
    void finish();

    /// Takes `known`, which was read without an error at a place like this one, if it comes next.
    [[gnu::always_inline]] bool skip(std::string_view known) {
        const bool found = rest().starts_with(known);
        at_ += found ? known.size() : 0;
        return found;
    }

    [[nodiscard]] std::string_view text() const { return {memory_.data(), end_}; }
    [[nodiscard]] std::size_t offset() const { return static_cast<std::size_t>(at_ - memory_.data()); }

    /// Those that peek() has skipped since the last seek().
    [[nodiscard]] const std::vector<JsonComment>& comments() const { return comments_; }
    void seek(std::size_t offset);

    /// Calls `read`. If it runs into the end of what has been read of the stream, reads more and calls it
    /// again from the same place. Text before that place may be dropped, so after a piece that is nested in
    /// another, call read_rest().
    template <class Read>
    void read_piece(Read read) {
        if (stream_ != nullptr && rest().size() < piece_size / 8) {
            read_more();
        }
        while (stream_ != nullptr) {
            const char* const start = at_;
            try {
                read();
                // With less than two characters left, a number or a comment may have been cut short.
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

    std::string memory_;  // The text, and then zero bytes.
    const char* at_ = nullptr;
    const char* end_ = nullptr;
    std::istream* stream_ = nullptr;  // Null once all of it has been read.
    std::string decoded_;
    std::vector<JsonComment> comments_;
};

}  // namespace tenon
