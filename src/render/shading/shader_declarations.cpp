#include "render/shading/shader_declarations.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <ranges>

namespace tenon {
namespace {

using Tokens = std::span<const ShaderToken>;

std::string_view without_spaces(std::string_view text, std::string_view spaces = " \t\r") {
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

std::string joined(Tokens tokens) {
    return {std::from_range, tokens | std::views::transform(&ShaderToken::text) | std::views::join};
}

/// Reads numbers that are separated by commas. Returns none if there is anything else.
std::vector<double> numbers_in(std::string_view list) {
    std::vector<double> numbers;
    for (const auto piece : std::views::split(list, ',')) {
        const std::string_view text = without_spaces(std::string_view{piece}, " \t+");
        double number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        const std::string_view suffix{end, text.data() + text.size()};
        if (error != std::errc{} || !std::isfinite(static_cast<float>(number)) ||
            !(suffix.empty() || suffix == "f" || suffix == "F")) {
            return {};
        }
        numbers.push_back(number);
    }
    return numbers;
}

std::optional<ShaderValue> zero_of_type(std::string_view type) {
    const std::array<std::pair<std::string_view, ShaderValue>, 7> types{{{"bool", false},
                                                                         {"int", 0},
                                                                         {"float", 0},
                                                                         {"vec2", Vec2{0}},
                                                                         {"vec3", Vec3{0}},
                                                                         {"vec4", Vec4{0}},
                                                                         {"sampler2D", AssetRef{}}}};
    const auto* const found = std::ranges::find(types, type, [](const auto& each) { return each.first; });
    return found != types.end() ? std::optional{found->second} : std::nullopt;
}

/// Accepts a literal, or the type's constructor with literals.
bool read_default(std::string_view text, std::string_view type, ShaderValue& value) {
    if (value.type == ShaderValue::Type::flag) {
        value = text == "true";
        return text == "true" || text == "false";
    }
    const bool is_constructor = text.starts_with(concat(type, '(')) && text.ends_with(')');
    const std::vector<double> numbers =
        numbers_in(is_constructor ? text.substr(type.size() + 1, text.size() - type.size() - 2) : text);
    const std::size_t length = std::to_underlying(value.type);
    if (value.type == ShaderValue::Type::texture || (numbers.size() != length && numbers.size() != 1) ||
        (length > 1 && !is_constructor)) {
        return false;
    }
    for (std::size_t index = 0; index < length; ++index) {
        value.numbers[static_cast<int>(index)] = static_cast<float>(numbers[index % numbers.size()]);
    }
    return true;
}

/// Reads the hint at the start of `text`, and returns its length. Returns 0 if there is none.
AssetResult<std::size_t> read_hint(std::string_view text, int line, ShaderUniform& uniform) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t,(:;."));
    const bool is_texture = uniform.initial.type == ShaderValue::Type::texture;

    // In a sentence such as "normal strength mask", the first word is not a hint.
    const std::string_view after = without_spaces(text.substr(word.size()));
    const bool stands_alone = after.empty() || std::string_view{",:;."}.contains(after.front());
    if ((word == "color" || word == "colour") && stands_alone &&
        uniform.initial.type >= ShaderValue::Type::vec3) {
        uniform.is_color = true;
        return word.size();
    }
    if ((word == "black" || word == "normal") && stands_alone && is_texture) {
        uniform.fallback =
            word == "black" ? ShaderUniform::Fallback::black : ShaderUniform::Fallback::flat_normal;
        return word.size();
    }
    if (word.empty() || !text.substr(word.size()).starts_with('(')) {
        return 0;
    }
    if (word != "range" && word != "step") {
        const std::string suggestion = did_you_mean(word, std::array<std::string_view, 2>{"range", "step"});
        return suggestion.empty() ? AssetResult<std::size_t>{0}
                                  : shader_error(concat("there is no hint ", quote(word), suggestion), line);
    }
    const std::size_t end = text.find(')');
    const std::vector<double> numbers = end != std::string_view::npos
                                            ? numbers_in(text.substr(word.size() + 1, end - word.size() - 1))
                                            : std::vector<double>{};
    if (word == "step" && numbers.size() == 1 && numbers[0] > 0) {
        uniform.hints.step = numbers[0];
    } else if (word == "range" && numbers.size() == 2 && numbers[0] < numbers[1]) {
        uniform.hints.minimum = numbers[0];
        uniform.hints.maximum = numbers[1];
    } else {
        return shader_error(
            concat("the hint of ", quote(uniform.name), " should look like range(0, 1) or step(0.1)"), line);
    }
    return end + 1;
}

/// Whatever follows the hints is the tooltip.
AssetResult<void> read_hints(const ShaderComment& comment, ShaderUniform& uniform) {
    std::string_view rest = without_spaces(comment.text);
    while (true) {
        const AssetResult<std::size_t> length = read_hint(rest, comment.line, uniform);
        if (!length) {
            return std::unexpected{length.error()};
        }
        if (*length == 0) {
            break;
        }
        rest = without_spaces(rest.substr(*length), " \t,:;.");
    }
    uniform.hints.tooltip = rest;
    return {};
}

/// `comments` are those before the line.
std::string comment_above(std::span<const ShaderComment> comments, int line) {
    std::vector<std::string> lines;
    for (const ShaderComment& comment : std::views::reverse(comments)) {
        if (!comment.is_alone || comment.line != --line) {
            break;
        }
        lines.emplace_back(without_spaces(comment.text));
    }
    std::ranges::reverse(lines);
    return join_text(lines, " ");
}

/// Sets `setting` to the value with the index of `word` in `names`.
template <class T>
AssetResult<void> read_choice(std::string_view pragma, std::string_view word, int line,
                              std::initializer_list<std::string> names, T& setting) {
    const auto* const found = std::ranges::find(names, word);
    if (found == names.end()) {
        return shader_error(
            concat("#pragma ", pragma, " should be followed by one of ", join_text(names, ", ")), line);
    }
    setting = static_cast<T>(found - names.begin());
    return {};
}

}  // namespace

AssetResult<ShaderUniform> read_uniform(Tokens tokens, std::span<const ShaderComment> comments) {
    const int line = tokens.front().line;
    if (tokens.size() < 3 || tokens[2].kind != ShaderToken::Kind::word ||
        (tokens.size() > 3 && tokens[3].text != "=")) {
        return shader_error(
            "declare one uniform at a time, which is not an array or a block, and end it with a "
            "semicolon, as in `uniform float speed = 1;`",
            line);
    }
    const std::string_view type = tokens[1].text;
    const std::optional<ShaderValue> zero = zero_of_type(type);
    if (!zero) {
        return shader_error(concat("a uniform cannot be of type ", quote(type),
                                   "; use bool, int, float, vec2, vec3, vec4 or sampler2D"),
                            line);
    }
    ShaderUniform uniform{.name = std::string{tokens[2].text}, .initial = *zero, .is_integer = type == "int"};
    if (tokens.size() > 3 && !read_default(joined(tokens.subspan(4)), type, uniform.initial)) {
        return shader_error(type == "sampler2D"
                                ? "a sampler has no default value; set its texture in the material"
                                : concat("the default of ", quote(uniform.name), " should be a plain ", type,
                                         " with no arithmetic, followed by a semicolon"),
                            line);
    }

    const auto after = std::ranges::lower_bound(comments, tokens.back().line, {}, &ShaderComment::line);
    if (after != comments.end() && after->line == tokens.back().line) {
        if (const AssetResult<void> read = read_hints(*after, uniform); !read) {
            return std::unexpected{read.error()};
        }
    }
    if (uniform.hints.tooltip.empty()) {
        uniform.hints.tooltip = comment_above({comments.begin(), after}, line);
    }
    return uniform;
}

AssetResult<void> read_pragma(Tokens tokens, int line, RenderModes& modes) {
    const std::string_view name = tokens.empty() ? "" : tokens.front().text;
    const std::string value = joined(tokens.subspan(tokens.empty() ? 0 : 1));
    if (name == "blend") {
        return read_choice(name, value, line, {"opaque", "alpha", "add", "multiply", "premultiplied"},
                           modes.blend.emplace());
    }
    if (name == "cull") {
        return read_choice(name, value, line, {"back", "front", "none"}, modes.cull.emplace());
    }
    if (name == "depth_test" || name == "depth_write") {
        return read_choice(name, value, line, {"off", "on"},
                           name == "depth_test" ? modes.depth_test : modes.depth_write.emplace());
    }
    if (name == "unlit" || name == "after_tone_mapping") {
        return read_choice(name, value.empty() ? "on" : value, line, {"off", "on"},
                           name == "unlit" ? modes.unlit : modes.after_tone_mapping);
    }
    if (name != "order" && name != "margin") {
        constexpr std::array<std::string_view, 8> known{"blend", "cull",  "depth_test", "depth_write",
                                                        "unlit", "order", "margin",     "after_tone_mapping"};
        return shader_error(concat("there is no pragma ", quote(name), did_you_mean(name, known)), line);
    }
    const std::vector<double> numbers = numbers_in(value);
    const int least = name == "order" ? -1000 : 0;
    if (numbers.size() != 1 || numbers[0] < least || numbers[0] > 1000) {
        return shader_error(
            concat("#pragma ", name, " should be followed by a number from ", least, " to 1000"), line);
    }
    name == "order" ? void(modes.order = static_cast<int>(numbers[0]))
                    : void(modes.margin = static_cast<float>(numbers[0]));
    return {};
}

}  // namespace tenon
