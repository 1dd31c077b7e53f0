// Splits GLSL into tokens, so that a shader's declarations can be found without compiling it.
#pragma once

#include <tenon/asset_type.hpp>

#include <string_view>
#include <vector>

namespace tenon {

struct ShaderToken {
    enum class Kind : std::uint8_t { word, number, symbol, string };

    Kind kind = Kind::symbol;
    std::string_view text;
    int line = 0;
    bool follows_space = false;
    bool in_directive = false;  ///< Whether its line starts with #.
};

struct ShaderComment {
    std::string_view text;  ///< Without the slashes.
    int line = 0;
    bool is_alone = false;  ///< Whether no token comes before it on its line.
};

struct TokenizedShader {
    std::vector<ShaderToken> tokens;
    std::vector<ShaderComment> line_comments;  ///< In order.
};

/// The result points into `text`.
[[nodiscard]] AssetResult<TokenizedShader> tokenize_shader(std::string_view text);

[[nodiscard]] inline std::unexpected<AssetError> shader_error(std::string message, int line) {
    return std::unexpected{AssetError{.message = std::move(message), .line = line}};
}

}  // namespace tenon
