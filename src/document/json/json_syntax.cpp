#include "document/json/json_syntax.hpp"

#include "base/text.hpp"
#include "document/json/json.hpp"

#include <algorithm>
#include <charconv>

namespace tenon {
namespace {

bool is_high_surrogate(unsigned unit) {
    return (unit & 0xfc00U) == 0xd800U;
}

bool is_low_surrogate(unsigned unit) {
    return (unit & 0xfc00U) == 0xdc00U;
}

void append_utf8(std::string& text, unsigned code) {
    const unsigned followers =
        (code >= 0x80 ? 1U : 0U) + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
    text += static_cast<char>((followers == 0 ? 0 : 0xff80U >> followers) | (code >> (6 * followers)));
    for (unsigned left = followers; left-- > 0;) {
        text += static_cast<char>(0x80U | ((code >> (6 * left)) & 0x3fU));
    }
}

/// Walks JSON's grammar. Each step returns false once it has stopped at an error.
class Scanner {
public:
    explicit Scanner(std::string& text) : text_(&text) {}

    Result<std::vector<ScannedComment>> run(const std::filesystem::path& file) {
        if (const std::optional<std::size_t> marker = find_conflict_marker()) {
            return fail(
                "the file holds git conflict markers from an unfinished merge; `tenon remerge` merges "
                "it again by entity and field",
                file, line_at(*marker));
        }
        if (value(1) && skip_space() && (rest().empty() || expected("the end of the file"))) {
            return std::move(comments_);
        }
        return fail(error_, file, line_at(at_));
    }

private:
    [[nodiscard]] std::string_view rest() const { return std::string_view{*text_}.substr(at_); }
    [[nodiscard]] int line_at(std::size_t offset) const { return LineCounter{*text_}.line_at(offset); }

    [[nodiscard]] std::optional<std::size_t> find_conflict_marker() const {
        std::size_t first = std::string::npos;
        for (const std::string_view marker : {"<<<<<<<", "|||||||", "=======", ">>>>>>>"}) {
            for (std::size_t at = text_->find(marker); at < first; at = text_->find(marker, at + 1)) {
                const bool starts_line = at == 0 || (*text_)[at - 1] == '\n' || (*text_)[at - 1] == '\r';
                const std::string_view after = std::string_view{*text_}.substr(at + marker.size(), 1);
                first = starts_line && std::string_view{" \r\n"}.contains(after.empty() ? ' ' : after[0])
                            ? at
                            : first;
            }
        }
        return first == std::string::npos ? std::nullopt : std::optional{first};
    }

    bool stop(std::string message) {
        error_ = std::move(message);
        return false;
    }

    [[nodiscard]] std::string_view word() const {
        return rest().substr(0, rest().find_first_of(" \t\r\n,:[]{}\"/"));
    }

    bool expected(std::string_view what) {
        if (rest().empty()) {
            at_ = text_->find_last_not_of(" \t\r\n") + 1;
            return stop(at_ == 0 ? "the file is empty" : concat("the file ends early: expected ", what));
        }
        const std::string_view line =
            rest().substr(0, std::min<std::size_t>(rest().find_first_of("\r\n"), 40));
        std::size_t valid = 0;
        while (const std::size_t length = utf8_length(line.substr(valid))) {
            valid += length;
        }
        if (valid == 0 || line.front() == '\0') {
            return stop("this is not JSON text; is the file damaged, or of another kind?");
        }
        return stop(concat("expected ", what, ", but found ", quote(line.substr(0, valid))));
    }

    bool take(char letter) {
        const bool found = rest().starts_with(letter);
        at_ += found ? 1 : 0;
        return found;
    }

    bool skip_space() {
        while (true) {
            at_ = std::min(text_->find_first_not_of(" \t\r\n", at_), text_->size());
            const bool block = rest().starts_with("/*");
            if (!block && !rest().starts_with("//")) {
                return true;
            }
            const std::size_t end =
                block ? rest().find("*/", 2) : std::min(rest().find_first_of("\r\n"), rest().size());
            if (end == std::string_view::npos) {
                return stop("this comment is never closed with */");
            }
            comments_.push_back({.offset = at_, .text = text_->substr(at_, end + (block ? 2 : 0))});
            for (char& letter : std::span{*text_}.subspan(at_, comments_.back().text.size())) {
                letter = letter == '\n' || letter == '\r' ? letter : ' ';
            }
        }
    }

    bool value(int depth) {
        if (!skip_space()) {
            return false;
        }
        if (rest().starts_with('{') || rest().starts_with('[')) {
            return depth <= max_value_depth
                       ? container(depth)
                       : stop(concat("values are nested over the limit of ", max_value_depth, " deep"));
        }
        if (take('"')) {
            return string();
        }
        const std::string_view token = word();
        at_ += token.size();
        if (token == "true" || token == "false" || token == "null" || Value::parse_number(token)) {
            return true;
        }
        at_ -= token.size();
        return expected("a value (text in double quotes, a number such as 0.5, true, false, null, [ or {)");
    }

    bool container(int depth) {
        const bool object = (*text_)[at_++] == '{';
        const char closer = object ? '}' : ']';
        std::optional<std::size_t> comma;
        while (skip_space()) {
            if (take(closer)) {
                if (comma) {
                    (*text_)[*comma] = ' ';
                }
                return true;
            }
            if ((object && !key()) || !value(depth + 1) || !skip_space()) {
                return false;
            }
            comma = take(',') ? std::optional{at_ - 1} : std::nullopt;
            if (!comma && !rest().starts_with(closer)) {
                return expected(concat("a comma or ", closer));
            }
        }
        return false;
    }

    bool key() {
        return (take('"') || expected("a key in double quotes, or }")) && string() && skip_space() &&
               (take(':') || expected("a colon after the key"));
    }

    bool string() {
        while (!take('"')) {
            if (rest().empty() || rest().front() == '\n' || rest().front() == '\r') {
                return stop("this text is not closed with a double quote; write a line break in text as \\n");
            }
            if (static_cast<unsigned char>(rest().front()) < ' ') {
                return stop(
                    "text may not hold a tab or another control character as it is; write a tab as \\t");
            }
            if (take('\\')) {
                if (!escape()) {
                    return stop(
                        "this backslash begins no valid escape; write a backslash as \\\\, and paths with /");
                }
            } else if (const std::size_t length = utf8_length(rest())) {
                at_ += length;
            } else {
                return stop("this text is not valid UTF-8; save the file as UTF-8");
            }
        }
        return true;
    }

    std::optional<unsigned> code_unit() {
        unsigned unit = 0;
        const std::string_view digits = take('u') ? rest().substr(0, 4) : std::string_view{};
        const bool whole =
            digits.size() == 4 && std::from_chars(digits.begin(), digits.end(), unit, 16).ptr == digits.end();
        at_ += whole ? 4 : 0;
        return whole ? std::optional{unit} : std::nullopt;
    }

    bool escape() {
        if (!rest().starts_with('u')) {
            return std::ranges::any_of(std::string_view{"\"\\/bfnrt"},
                                       [this](char letter) { return take(letter); });
        }
        const std::optional<unsigned> unit = code_unit();
        return unit && !is_low_surrogate(*unit) &&
               (!is_high_surrogate(*unit) || (take('\\') && is_low_surrogate(code_unit().value_or(0))));
    }

    std::string* text_;
    std::size_t at_ = 0;
    std::vector<ScannedComment> comments_;
    std::string error_;
};

}  // namespace

Result<> convert_to_utf8(std::string& text, const std::filesystem::path& file) {
    // JSON begins with an ASCII character, so UTF-16 with no mark shows by its zero byte.
    const bool one_zero = text.size() >= 2 && (text[0] == '\0') != (text[1] == '\0');
    const bool big_endian = text.starts_with("\xfe\xff") || (one_zero && text[0] == '\0');
    if (big_endian || one_zero || text.starts_with("\xff\xfe")) {
        const auto unit_at = [&](std::size_t at) {
            const auto byte = [&](std::size_t i) {
                return i < text.size() ? static_cast<unsigned char>(text[i]) : 0U;
            };
            return big_endian ? (byte(at) << 8U) | byte(at + 1) : (byte(at + 1) << 8U) | byte(at);
        };
        std::string utf8;
        for (std::size_t at = 0; at < text.size(); at += 2) {
            unsigned code = unit_at(at);
            if (is_high_surrogate(code) && is_low_surrogate(unit_at(at + 2))) {
                at += 2;
                code = 0x10000 + ((code & 0x3ffU) << 10U) + (unit_at(at) & 0x3ffU);
            } else if (code == 0 || is_high_surrogate(code) || is_low_surrogate(code) ||
                       at + 1 == text.size()) {
                return fail("this is neither UTF-8 nor UTF-16 text; save the file as UTF-8", file,
                            LineCounter{utf8}.line_at(utf8.size()));
            }
            append_utf8(utf8, code);
        }
        text = std::move(utf8);
    }
    if (text.starts_with("\xef\xbb\xbf")) {
        text.replace(0, 3, "   ");
    }
    return {};
}

Result<std::vector<ScannedComment>> make_strict(std::string& text, const std::filesystem::path& file) {
    return Scanner{text}.run(file);
}

int LineCounter::line_at(std::size_t offset) {
    for (; offset_ < std::min(offset, text_.size()); ++offset_) {
        const bool lone_return = text_[offset_] == '\r' && !text_.substr(offset_ + 1).starts_with('\n');
        line_ += text_[offset_] == '\n' || lone_return ? 1 : 0;
    }
    return line_;
}

std::size_t utf8_length(std::string_view text) {
    if (text.empty()) {
        return 0;
    }
    const auto first = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(first));
    if (length == 0) {
        return 1;
    }
    if (length == 1 || length > 4 || length > text.size()) {
        return 0;
    }
    unsigned code = first & (0x7fU >> length);
    for (const char follower : text.substr(1, length - 1)) {
        if ((static_cast<unsigned char>(follower) & 0xc0U) != 0x80U) {
            return 0;
        }
        code = (code << 6U) | (static_cast<unsigned char>(follower) & 0x3fU);
    }
    static constexpr std::array<unsigned, 5> least{0, 0, 0x80, 0x800, 0x10000};
    return code >= least[length] && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff) ? length : 0;
}

}  // namespace tenon
