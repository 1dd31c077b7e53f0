#include "render/shading/shader_tokens.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

bool is_glsl_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

std::size_t number_length(std::string_view rest) {
    std::size_t length = 1;
    const auto is_exponent_sign = [&] {
        return (rest[length] == '-' || rest[length] == '+') &&
               (rest[length - 1] == 'e' || rest[length - 1] == 'E');
    };
    while (length < rest.size() &&
           (is_word_letter(rest[length]) || rest[length] == '.' || is_exponent_sign())) {
        ++length;
    }
    return length;
}

/// Returns the token at the start of `rest`, with only its kind and text set.
ShaderToken first_token(std::string_view rest) {
    using enum ShaderToken::Kind;
    if (is_glsl_digit(rest[0]) || (rest[0] == '.' && rest.size() > 1 && is_glsl_digit(rest[1]))) {
        return {.kind = number, .text = rest.substr(0, number_length(rest))};
    }
    if (is_word_letter(rest[0])) {
        return {.kind = word, .text = {rest.begin(), std::ranges::find_if_not(rest, is_word_letter)}};
    }
    if (const std::size_t end = rest[0] == '"' ? rest.find_first_of("\"\n", 1) : std::string_view::npos;
        end != std::string_view::npos && rest[end] == '"') {
        return {.kind = string, .text = rest.substr(0, end + 1)};
    }
    return {.kind = symbol, .text = rest.substr(0, 1)};
}

}  // namespace

AssetResult<TokenizedShader> tokenize_shader(std::string_view text) {
    TokenizedShader result;
    int line = 1;
    bool follows_space = false;
    while (!text.empty()) {
        const bool is_first = result.tokens.empty() || result.tokens.back().line != line;
        std::size_t length = 1;
        bool is_space = true;
        if (text.starts_with("//")) {
            length = std::min(text.find('\n'), text.size());
            result.line_comments.push_back(
                {.text = text.substr(2, length - 2), .line = line, .is_alone = is_first});
        } else if (text.starts_with("/*")) {
            const std::size_t end = text.find("*/", 2);
            if (end == std::string_view::npos) {
                return shader_error("this comment has no end; close it with */", line);
            }
            length = end + 2;
        } else if (text[0] > ' ' && text[0] <= '~') {
            ShaderToken token = first_token(text);
            token.line = line;
            token.follows_space = follows_space;
            token.in_directive = is_first ? token.text == "#" : result.tokens.back().in_directive;
            length = result.tokens.emplace_back(token).text.size();
            is_space = false;
        } else if (!std::string_view{" \t\r\n\f\v"}.contains(text[0])) {
            return shader_error("GLSL allows only ASCII characters outside comments", line);
        }
        follows_space = is_space;
        line += static_cast<int>(std::ranges::count(text.substr(0, length), '\n'));
        text.remove_prefix(length);
    }
    return result;
}

}  // namespace tenon
