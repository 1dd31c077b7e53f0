#include "prompt/tokens.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <array>
#include <format>

namespace tenon::lua {
namespace {

constexpr auto not_found = std::string_view::npos;

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Returns the bracket that closes the long bracket at the start of the code, or an empty string if there is
/// none there.
std::string closing_bracket(std::string_view code) {
    const std::size_t second = code.starts_with('[') ? code.find_first_not_of('=', 1) : not_found;
    return second != not_found && code[second] == '[' ? ']' + std::string(second - 1, '=') + ']' : "";
}

/// Returns a token that reaches to the end of `closer`, or to the end of the code if that is missing.
Token token_up_to(std::string_view code, std::string_view closer) {
    const std::size_t end = code.find(closer);
    return end == not_found ? Token{Token::Kind::open_text, code}
                            : Token{Token::Kind::string, code.substr(0, end + closer.size())};
}

Token quoted_token(std::string_view code) {
    for (std::size_t at = 1; at < code.size(); at += code[at] == '\\' ? 2 : 1) {
        if (code[at] == code.front() || code[at] == '\n') {
            return {Token::Kind::string, code.substr(0, at + 1)};
        }
    }
    return {Token::Kind::open_string, code};
}

Token word_token(std::string_view code) {
    const bool is_number = is_digit(code.front());
    const std::string_view word{code.begin(), std::ranges::find_if_not(code, [is_number](char letter) {
                                    return is_word_letter(letter) || (is_number && letter == '.');
                                })};
    return {is_number                                 ? Token::Kind::number
            : std::ranges::contains(keywords(), word) ? Token::Kind::keyword
                                                      : Token::Kind::name,
            word};
}

Token first_token(std::string_view code) {
    if (code.starts_with("--")) {
        const std::string closer = closing_bracket(code.substr(2));
        return token_up_to(code, closer.empty() ? "\n" : closer);
    }
    if (const std::string closer = closing_bracket(code); !closer.empty()) {
        return token_up_to(code, closer);
    }
    if (code.starts_with('"') || code.starts_with('\'')) {
        return quoted_token(code);
    }
    if (is_word_letter(code.front())) {
        return word_token(code);
    }
    return {Token::Kind::symbol, code.substr(0, code.starts_with("..") || code.starts_with("::") ? 2 : 1)};
}

}  // namespace

std::vector<Token> tokens_of(std::string_view code) {
    std::vector<Token> tokens;
    for (std::size_t at = 0; (at = code.find_first_not_of(" \t\r\n", at)) != not_found;) {
        const Token token = first_token(code.substr(at));
        if (!token.text.starts_with("--") || token.kind == Token::Kind::open_text) {
            tokens.push_back(token);
        }
        at += token.text.size();
    }
    return tokens;
}

std::span<const std::string_view> keywords() {
    static constexpr auto all = std::to_array<std::string_view>(
        {"and", "break", "do",  "else", "elseif", "end",    "false",  "for",  "function", "goto",  "if",
         "in",  "local", "nil", "not",  "or",     "repeat", "return", "then", "true",     "until", "while"});
    return all;
}

bool is_field_name(std::string_view text) {
    return is_identifier(text) && !std::ranges::contains(keywords(), text);
}

std::string escaped(std::string_view text, char quote) {
    std::string result;
    for (const char letter : text) {
        if (letter == quote || letter == '\\') {
            result += {'\\', letter};
        } else if (letter == '\n' || letter == '\t') {
            result += letter == '\n' ? "\\n" : "\\t";
        } else if (static_cast<unsigned char>(letter) < ' ') {
            result += std::format("\\{:03}", static_cast<int>(letter));
        } else {
            result += letter;
        }
    }
    return result;
}

}  // namespace tenon::lua
