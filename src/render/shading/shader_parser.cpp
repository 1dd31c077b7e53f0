#include "render/shading/shader_parser.hpp"

#include "base/hash.hpp"
#include "document/json/text_encoding.hpp"
#include "render/shading/shader_declarations.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <deque>
#include <filesystem>
#include <ranges>
#include <set>

namespace tenon {
namespace {

/// In GLSL, a carriage return alone also ends a line.
std::string_view with_line_feeds(std::string& text) {
    for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
        text[at] = text[at + 1] == '\n' ? ' ' : '\n';
    }
    return text;
}

constexpr std::size_t max_shader_bytes = 1U << 20U;
constexpr std::size_t max_shader_files = 64;

/// A function that the renderer calls.
struct EntryPoint {
    std::string_view name;
    std::string_view signature;
    bool Shader::* is_defined;
};

constexpr std::array entry_points{
    EntryPoint{"surface", "void surface(inout Surface s)", &Shader::has_surface},
    EntryPoint{"vertex", "void vertex(inout Vertex v)", &Shader::has_vertex},
    EntryPoint{"lighting", "vec3 lighting(Surface s, vec3 to_light, vec3 light)", &Shader::has_lighting},
    EntryPoint{"post_process", "void post_process(inout vec3 color, vec2 uv)", &Shader::has_post_process},
};

/// These exist only in the fragment stage, so each is replaced by a macro that depends on the stage.
constexpr std::array<std::string_view, 6> fragment_words{"discard", "dFdx",         "dFdy",
                                                         "fwidth",  "gl_FragCoord", "gl_FrontFacing"};

/// Returns a function's header without the parameters' names, and without qualifiers that change nothing.
std::string signature_shape(std::span<const ShaderToken> tokens) {
    std::string shape;
    for (const auto& [token, next] : std::views::pairwise(tokens)) {
        if (next.text != "," && next.text != ")" && token.text != "in" && token.text != "const") {
            shape += concat(token.text, ' ');
        }
        if (next.text == ")") {
            break;
        }
    }
    return shape;
}

class ShaderParser {
public:
    ShaderParser(const std::string& file, const IncludeReader& read) : file_(file), read_(&read) {
        shader_.modes.margin = -1;
    }

    AssetResult<Shader> parse(std::string text) && {
        return add_file(std::move(text), file_.filename()).and_then([this] { return finish(); });
    }

private:
    using Tokens = std::span<const ShaderToken>;

    struct CodeToken {
        ShaderToken token;
        std::size_t file = 0;
        bool is_member = false;  // A member of a struct keeps its name.
    };

    struct OpenFile {
        std::filesystem::path name;
        std::size_t index = 0;
        TokenizedShader content;
    };

    AssetResult<void> add_file(std::string bytes, const std::filesystem::path& name) {
        const std::size_t index = shader_.files.size();
        shader_.files.push_back((file_.parent_path() / name).lexically_normal());
        bytes_ += bytes.size();
        if (bytes_ > max_shader_bytes || index >= max_shader_files) {
            return shader_error("a shader with its includes can have at most 1 MiB of text in 64 files", 0);
        }
        std::string& text = texts_.emplace_back(std::move(bytes));
        return convert_to_utf8(text, name)
            .transform_error([](const Diagnostic& error) { return AssetError{error.message, error.line}; })
            .and_then([&] { return tokenize_shader(with_line_feeds(text)); })
            .and_then([&](TokenizedShader content) { return add_tokens({name, index, std::move(content)}); })
            .transform_error([&](AssetError error) {
                error.file = error.file.empty() ? shader_.files[index] : error.file;
                return error;
            });
    }

    AssetResult<void> add_tokens(const OpenFile& file) {
        for (Tokens rest = file.content.tokens; !rest.empty();) {
            const AssetResult<std::size_t> used = rest.front().in_directive        ? add_directive(file, rest)
                                                  : rest.front().text == "uniform" ? add_uniform(file, rest)
                                                                                   : add_code(file, rest);
            if (!used) {
                return std::unexpected{used.error()};
            }
            rest = rest.subspan(*used);
        }
        return {};
    }

    // These three return how many tokens they have used.

    AssetResult<std::size_t> add_directive(const OpenFile& file, Tokens rest) {
        const int line = rest.front().line;
        const Tokens words{rest.begin(), std::ranges::upper_bound(rest, line, {}, &ShaderToken::line)};
        const std::string_view name = words.size() > 1 ? words[1].text : "";
        AssetResult<void> done;
        if (name == "pragma") {
            done = read_pragma(words.subspan(2), line, shader_.modes);
        } else if (name == "include") {
            done = include(file, words);
        } else if (name == "version" || name == "extension" || name == "line") {
            done = shader_error(
                concat("remove this #", name, " line; Tenon compiles every shader as GLSL 4.10"), line);
        } else {
            for (const ShaderToken& token : words) {
                code_.push_back({.token = token, .file = file.index});
            }
        }
        return done.transform([&] { return words.size(); });
    }

    AssetResult<std::size_t> add_uniform(const OpenFile& file, Tokens rest) {
        const int line = rest.front().line;
        const Tokens words{rest.begin(), std::ranges::find(rest, ";", &ShaderToken::text)};
        return read_uniform(words, file.content.line_comments)
            .and_then([&](ShaderUniform uniform) { return declare(std::move(uniform), line); })
            .transform([&] { return std::min(words.size() + 1, rest.size()); });
    }

    AssetResult<std::size_t> add_code(const OpenFile& file, Tokens rest) {
        const ShaderToken& token = rest.front();
        const std::string_view next = rest.size() > 1 ? rest[1].text : "";
        const bool is_declared = token.kind == ShaderToken::Kind::word && statement_ != "precision" &&
                                 (previous_.kind == ShaderToken::Kind::word || previous_.text == "," ||
                                  previous_.text == "]" || previous_.text == "}") &&
                                 next.size() == 1 && std::string_view{"(=;,[{"}.contains(next) &&
                                 !std::ranges::contains(std::array{"const", "in", "out"}, previous_.text) &&
                                 (previous_.text != "}" || statement_ == "struct");
        code_.push_back({.token = token,
                         .file = file.index,
                         .is_member = is_declared && statement_ == "struct" && depth_ > 0});

        AssetResult<void> done;
        if (is_declared && depth_ == 0) {
            globals_.insert(token.text);
            done = next == "(" ? note_function(rest) : done;
        }
        follow_nesting(token);
        return done.transform([] { return std::size_t{1}; });
    }

    void follow_nesting(const ShaderToken& token) {
        if (depth_ == 0 && statement_.empty()) {
            statement_ = token.text;
        }
        depth_ += token.text == "{" || token.text == "("   ? 1
                  : token.text == "}" || token.text == ")" ? -1
                                                           : 0;
        if (depth_ == 0 && (token.text == ";" || (token.text == "}" && statement_ != "struct"))) {
            statement_ = {};
        }
        previous_ = token;
    }

    AssetResult<void> note_function(Tokens rest) {
        const auto* const entry = std::ranges::find(entry_points, rest.front().text, &EntryPoint::name);
        if (entry == entry_points.end()) {
            return {};
        }
        if (concat(previous_.text, ' ', signature_shape(rest)) !=
            signature_shape(tokenize_shader(entry->signature)->tokens)) {
            return shader_error(concat("declare this function as `", entry->signature, '`'),
                                rest.front().line);
        }
        shader_.*entry->is_defined = true;
        return {};
    }

    AssetResult<void> include(const OpenFile& file, Tokens words) {
        const int line = words.front().line;
        if (words.size() != 3 || words[2].kind != ShaderToken::Kind::string) {
            return shader_error(R"(an include should look like #include "noise.glsl")", line);
        }
        const std::filesystem::path name =
            (file.name.parent_path() / words[2].text.substr(1, words[2].text.size() - 2)).lexically_normal();
        if (std::ranges::contains(shader_.files, (file_.parent_path() / name).lexically_normal().native())) {
            return {};
        }
        AssetResult<std::string> text = (*read_)(name);
        return text ? add_file(*std::move(text), name) : shader_error(text.error().message, line);
    }

    AssetResult<void> declare(ShaderUniform uniform, int line) {
        const auto is_texture = [](const ShaderUniform& each) {
            return each.initial.type == ShaderValue::Type::texture;
        };
        std::size_t of_its_kind = 0;
        for (const ShaderUniform& other : shader_.uniforms) {
            if (parameter_id(other.name) == parameter_id(uniform.name)) {
                return shader_error(concat("the uniform ", quote(uniform.name),
                                           " conflicts with the uniform ", quote(other.name),
                                           " above; rename one of them"),
                                    line);
            }
            of_its_kind += is_texture(other) == is_texture(uniform) ? 1U : 0U;
        }
        if (of_its_kind == (is_texture(uniform) ? max_shader_textures : max_shader_numbers)) {
            return shader_error(concat("a shader can have at most ", max_shader_textures, " samplers and ",
                                       max_shader_numbers, " other uniforms"),
                                line);
        }
        globals_.insert(texts_.emplace_back(uniform.name));
        shader_.uniforms.push_back(std::move(uniform));
        return {};
    }

    AssetResult<Shader> finish() {
        const bool is_for_meshes = shader_.has_surface || shader_.has_vertex || shader_.has_lighting;
        if (is_for_meshes == shader_.has_post_process) {
            return shader_error(
                is_for_meshes
                    ? "a shader that defines post_process cannot also define surface, vertex or lighting"
                    : concat("the shader defines nothing that Tenon calls; add `", entry_points[0].signature,
                             "`, or put code for other shaders in a .glsl file"),
                1);
        }
        if (shader_.modes.margin < 0) {
            shader_.modes.margin = shader_.has_vertex ? 1 : 0;
        }
        const CodeToken* last = nullptr;
        for (const CodeToken& each : code_) {
            write_space(last, each);
            write_token(each.token, each.is_member || (last != nullptr && last->token.text == "."));
            last = &each;
        }
        shader_.code += '\n';
        return std::move(shader_);
    }

    void write_space(const CodeToken* last, const CodeToken& next) {
        if (last == nullptr || last->file != next.file) {
            shader_.code += concat(
                "\n#line ", (static_cast<int>(next.file + 1) * lines_per_file) + next.token.line, '\n');
        } else if (last->token.line != next.token.line) {
            shader_.code.append(static_cast<std::size_t>(next.token.line - last->token.line), '\n');
        } else if (next.token.follows_space) {
            shader_.code += ' ';
        }
    }

    void write_token(const ShaderToken& token, bool is_member) {
        const std::string_view text = token.text;
        if (token.kind == ShaderToken::Kind::word && !is_member) {
            if (globals_.contains(text)) {
                shader_.code += user_name_prefix;
            } else {
                shader_.code += std::ranges::contains(fragment_words, text) ? "TENON_" : "";
                shader_.discards |= text == "discard";
                shader_.reads_time |= text == "time";
                shader_.reads_scene_color |= text == "scene_color";
                shader_.reads_scene_depth |= text == "scene_depth" || text == "scene_position";
            }
        }
        shader_.code += text;
    }

    std::filesystem::path file_;
    const IncludeReader* read_;
    Shader shader_;

    std::deque<std::string> texts_;  // Tokens and names point into these.
    std::size_t bytes_ = 0;
    std::vector<CodeToken> code_;
    std::set<std::string_view> globals_;

    int depth_ = 0;               // The number of open braces and parentheses.
    std::string_view statement_;  // The first token of the current global declaration.
    ShaderToken previous_;
};

}  // namespace

AssetResult<Shader> parse_shader(std::string text, const std::string& file, const IncludeReader& read) {
    return ShaderParser{file, read}.parse(std::move(text));
}

std::uint32_t parameter_id(std::string_view name) {
    return static_cast<std::uint32_t>(hash_bytes(name) >> 40U);
}

}  // namespace tenon
