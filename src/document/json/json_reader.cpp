#include "document/json/json_reader.hpp"

#include "document/json/text_encoding.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <charconv>
#include <istream>

namespace tenon {

JsonReader::JsonReader(std::string text) : memory_(std::move(text)) {
    memory_.append(json_padding, '\0');
    at_ = memory_.data();
    end_ = at_ + memory_.size() - json_padding;
}

JsonReader::JsonReader(std::istream& stream) : JsonReader(std::string{}) {
    stream_ = &stream;
}

void JsonReader::seek(std::size_t offset) {
    at_ = memory_.data() + offset;
    comments_.clear();
}

/// At least doubles the buffered text, so that retrying a huge piece takes linear time in total.
void JsonReader::read_more() {
    const std::size_t kept = rest().size();
    const std::size_t wanted = std::max(piece_size, kept);
    std::memmove(memory_.data(), at_, kept);
    memory_.resize(std::max(memory_.size(), kept + wanted + json_padding));
    const auto count = static_cast<std::size_t>(
        stream_->read(&memory_[kept], static_cast<std::streamsize>(wanted)).gcount());
    std::memset(&memory_[kept + count], 0, json_padding);
    at_ = memory_.data();
    end_ = at_ + kept + count;
    if (count < wanted) {
        stream_ = nullptr;
    }
}

void JsonReader::read_rest() {
    while (stream_ != nullptr) {
        read_more();
    }
}

char JsonReader::skip_comments() {
    while (rest().starts_with("//") || rest().starts_with("/*")) {
        const bool is_block = at_[1] == '*';
        const std::size_t end =
            is_block ? rest().find("*/", 2) : std::min(rest().find_first_of("\r\n"), rest().size());
        if (end == std::string_view::npos) {
            refuse("this comment is never closed with */");
        }
        comments_.push_back({.offset = offset(), .size = end + (is_block ? 2 : 0)});
        at_ = json_tokens::skip_space(at_ + comments_.back().size);
    }
    return *at_;
}

std::string_view JsonReader::key() {
    if (peek() != '"') {
        expected("a key in double quotes, or }");
    }
    const std::string_view name = string();
    if (peek() != ':') {
        expected("a colon after the key");
    }
    ++at_;
    return name;
}

/// The slow path, for a string with escapes or with bytes that must be validated as UTF-8.
std::string_view JsonReader::decode_string() {
    decoded_.clear();
    ++at_;
    while (true) {
        const char* const start = std::exchange(at_, json_tokens::skip_plain_letters(at_));
        decoded_.append(start, at_);
        if (*at_ == '"') {
            break;
        }
        if (at_ == end_ || *at_ == '\n' || *at_ == '\r') {
            refuse("this text is not closed with a double quote; write a line break in text as \\n");
        }
        if (static_cast<unsigned char>(*at_) < ' ') {
            refuse("a string cannot contain an unescaped tab or other control character; write a tab as \\t");
        }
        if (*at_ == '\\') {
            decode_escape();
        } else if (const std::size_t length = utf8_length(rest())) {
            decoded_.append(std::exchange(at_, at_ + length), length);
        } else {
            refuse("this text is not valid UTF-8; save the file as UTF-8");
        }
    }
    ++at_;
    const std::size_t size = decoded_.size();
    return std::string_view{decoded_.append(sizeof(Value), '\0')}.substr(0, size);
}

void JsonReader::decode_escape() {
    constexpr std::string_view letters = "\"\\/bfnrt";
    constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
    if (const std::size_t index = letters.find(at_[1]); index != std::string_view::npos) {
        decoded_ += meanings[index];
        at_ += 2;
        return;
    }
    // Consecutive \u escapes are converted together, because a surrogate pair takes two.
    std::u16string units;
    for (std::uint16_t unit = 0;
         rest().starts_with("\\u") && std::from_chars(at_ + 2, at_ + 6, unit, 16).ptr == at_ + 6; at_ += 6) {
        units += static_cast<char16_t>(unit);
    }
    if (units.empty() || !append_utf16(decoded_, units)) {
        refuse("this backslash does not start a valid escape sequence; write a backslash as \\\\, and paths "
               "with /");
    }
}

Value JsonReader::word() {
    const std::string_view token{at_, std::find_if(at_, end_, json_tokens::ends_word)};
    Value value = token == "true" || token == "false" ? Value::boolean(token == "true")
                  : token == "null"                   ? Value::null()
                                                      : Value::parse_number(token);
    if (!value) {
        expected("a value (text in double quotes, a number such as 0.5, true, false, null, [ or {)");
    }
    at_ += token.size();
    return value;
}

void JsonReader::finish() {
    peek();
    if (at_ != end_) {
        expected("the end of the file");
    }
}

void JsonReader::refuse(const std::string& message) const {
    throw JsonSyntaxError{message, offset()};
}

void JsonReader::refuse_depth() const {
    refuse(concat("values are nested over the limit of ", max_value_depth, " deep"));
}

void JsonReader::refuse_separator(char closer) const {
    expected(concat("a comma or ", closer));
}

void JsonReader::expected(std::string_view what) const {
    if (rest().empty()) {
        // Report the error at the last character that is not whitespace or part of a comment.
        std::size_t end = text().find_last_not_of(" \t\r\n") + 1;
        for (auto comment = comments_.rbegin();
             comment != comments_.rend() && comment->offset + comment->size >= end; ++comment) {
            end = text().substr(0, comment->offset).find_last_not_of(" \t\r\n") + 1;
        }
        throw JsonSyntaxError{end == 0 ? "the file is empty" : concat("the file ends early: expected ", what),
                              end};
    }
    const std::string_view line = rest().substr(0, std::min<std::size_t>(rest().find_first_of("\r\n"), 40));
    const std::string_view found = valid_utf8_prefix(line);
    if (found.empty() || found.front() == '\0') {
        refuse("this is not JSON text; is the file damaged, or of another kind?");
    }
    refuse(concat("expected ", what, ", but found ", quote(found)));
}

}  // namespace tenon
