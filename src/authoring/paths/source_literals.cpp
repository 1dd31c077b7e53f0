#include "authoring/paths/source_literals.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <charconv>

namespace tenon {
namespace {

constexpr std::string_view white_space = " \t\r\n";

/// Decodes the escapes that can occur in a path. Any other escape becomes a line break, which no asset path
/// contains.
std::string unescaped(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\\' || at + 1 == text.size()) {
            plain += text[at];
        } else if (const char next = text[++at]; next == 'x') {
            unsigned byte = '\n';
            const std::string_view digits = text.substr(at + 1, 2);
            at += static_cast<std::size_t>(std::from_chars(digits.begin(), digits.end(), byte, 16).ptr -
                                           digits.begin());
            plain += static_cast<char>(byte);
        } else {
            plain += std::string_view{R"(\"')"}.contains(next) ? next : next == 't' ? '\t' : '\n';
        }
    }
    return plain;
}

/// Reads source token by token. It remembers the last two tokens to determine how a literal is used.
class LiteralScanner {
public:
    LiteralScanner(std::string_view source, std::string_view joining_letters)
        : source_(source), joining_letters_(joining_letters) {}

    [[nodiscard]] bool at_end() const { return at_ >= source_.size(); }
    [[nodiscard]] std::string_view rest() const { return source_.substr(at_); }
    [[nodiscard]] std::string_view last_token() const { return last_; }

    /// Moves past the next `end`, or to the end of the source.
    void skip_past(std::string_view end) { at_ = std::min(find(end) + end.size(), source_.size()); }

    /// Reads a word, a number, or one other character.
    void read_token() {
        const std::size_t start = at_++;
        if (white_space.contains(source_[start])) {
            return;
        }
        // A C++ number may contain the digit separator '.
        const bool is_number = source_[start] >= '0' && source_[start] <= '9';
        while (is_word_letter(source_[start]) && !at_end() &&
               (is_word_letter(source_[at_]) || (is_number && source_[at_] == '\''))) {
            ++at_;
        }
        note_token(source_.substr(start, at_ - start));
    }

    /// Reads a quoted literal. An unterminated literal ends at the end of its line.
    void read_quoted() {
        const char mark = source_[at_];
        const std::size_t start = ++at_;
        while (!at_end() && source_[at_] != mark && source_[at_] != '\n') {
            at_ += source_[at_] == '\\' ? 2 : 1;
        }
        at_ = std::min(at_, source_.size());
        add(start, at_, unescaped(source_.substr(start, at_ - start)));
        at_ = std::min(at_ + 1, source_.size());
    }

    /// Reads a raw literal: skips `opening` characters, then reads up to `closing`.
    void read_raw(std::size_t opening, std::string_view closing) {
        at_ = std::min(at_ + opening, source_.size());
        const std::size_t end = find(closing);
        add(at_, end, std::string{source_.substr(at_, end - at_)});
        skip_past(closing);
    }

    void forget_last_token() { last_ = {}; }

    /// Joins the last two literals, as C++ does with adjacent literals.
    void join_last_two() {
        const SourceLiteral second = std::move(literals.back());
        literals.pop_back();
        literals.back().text += second.text;
        literals.back().length = 0;
    }

    static constexpr std::string_view literal_token = "\"";

    std::vector<SourceLiteral> literals;

private:
    [[nodiscard]] std::size_t find(std::string_view text) const {
        return std::min(source_.find(text, at_), source_.size());
    }

    [[nodiscard]] bool joins(std::string_view token) const {
        return token.size() == 1 && joining_letters_.contains(token);
    }

    void note_token(std::string_view token) {
        if (last_ == literal_token && joins(token) && !literals.empty()) {
            literals.back().is_joined = true;
        }
        before_last_ = std::exchange(last_, token);
    }

    void add(std::size_t start, std::size_t end, std::string text) {
        line_ += static_cast<int>(std::ranges::count(source_.substr(counted_, start - counted_), '\n'));
        counted_ = start;
        literals.push_back({.text = std::move(text),
                            .line = line_,
                            .offset = start,
                            .length = end - start,
                            .is_required = last_ == "require" ||
                                           ((last_ == "(" || last_ == ",") && before_last_ == "require"),
                            .is_joined = joins(last_) || (last_ == "=" && joins(before_last_)),
                            .callee = std::string{last_ == "(" ? before_last_ : last_},
                            .follows_literal = last_ == "," && before_last_ == literal_token});
        note_token(literal_token);
    }

    std::string_view source_;
    std::string_view joining_letters_;
    std::size_t at_ = 0;
    std::size_t counted_ = 0;
    int line_ = 1;
    std::string_view last_;
    std::string_view before_last_;
};

/// Returns the matching Lua long bracket, such as "]==]" for text that begins with "[==[", or an empty
/// string.
std::string closing_bracket(std::string_view text) {
    const std::size_t second = text.find_first_not_of('=', 1);
    return text.starts_with('[') && second != std::string_view::npos && text[second] == '['
               ? concat(']', text.substr(1, second - 1), ']')
               : "";
}

}  // namespace

std::vector<SourceLiteral> lua_literals(std::string_view source) {
    LiteralScanner scanner{source, "."};
    while (!scanner.at_end()) {
        const std::string_view rest = scanner.rest();
        if (rest.starts_with("--")) {
            const std::string closing = closing_bracket(rest.substr(2));
            scanner.skip_past(closing.empty() ? "\n" : closing);
        } else if (rest.front() == '"' || rest.front() == '\'') {
            scanner.read_quoted();
        } else if (const std::string closing = closing_bracket(rest); !closing.empty()) {
            const bool skips_line_break = rest.substr(closing.size()).starts_with('\n');
            scanner.read_raw(closing.size() + (skips_line_break ? 1 : 0), closing);
        } else {
            scanner.read_token();
        }
    }
    return std::move(scanner.literals);
}

std::vector<SourceLiteral> cpp_literals(std::string_view source) {
    LiteralScanner scanner{source, "+<"};
    while (!scanner.at_end()) {
        const std::string_view rest = scanner.rest();
        const std::string_view last = scanner.last_token();
        if (rest.starts_with("//") || rest.starts_with("/*")) {
            scanner.skip_past(rest.starts_with("//") ? "\n" : "*/");
        } else if (rest.front() == '\'' || (rest.front() == '"' && last == "include")) {
            scanner.read_quoted();
            scanner.literals.pop_back();
            scanner.forget_last_token();
        } else if (rest.front() == '"' && last.ends_with('R') && last.end() == rest.begin()) {
            const std::size_t opening = std::min(rest.find('('), rest.size() - 1) + 1;
            scanner.read_raw(opening, concat(')', rest.substr(1, opening - 2), '"'));
        } else if (rest.front() == '"') {
            scanner.read_quoted();
            if (last == LiteralScanner::literal_token) {
                scanner.join_last_two();
            }
        } else {
            scanner.read_token();
        }
    }
    return std::move(scanner.literals);
}

}  // namespace tenon
