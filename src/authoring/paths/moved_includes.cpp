#include "authoring/paths/moved_includes.hpp"

#include "render/shading/shader_tokens.hpp"

#include <tenon/text.hpp>

#include <ranges>
#include <set>

namespace tenon {
namespace {

/// Returns the quoted names of the #include lines.
std::vector<ShaderToken> includes_among(std::span<const ShaderToken> tokens) {
    std::vector<ShaderToken> names;
    for (const auto& [mark, word, name] : std::views::adjacent<3>(tokens)) {
        if (mark.text == "#" && word.text == "include" && name.kind == ShaderToken::Kind::string) {
            names.push_back(name);
        }
    }
    return names;
}

}  // namespace

std::map<std::filesystem::path, std::string>
with_includes_moved(const AssetIndex& before, const AssetMove& move, std::vector<Diagnostic>& left) {
    namespace fs = std::filesystem;
    std::vector<fs::path> files;
    for (const auto& [path, entry] : before.entries()) {
        if (entry.category == AssetCategory::shader || path.ends_with(".glsl")) {
            files.push_back(before.root() / path);
        }
    }
    std::set<fs::path> known{std::from_range, files};
    std::map<fs::path, std::string> rewritten;
    for (std::size_t next = 0; next < files.size(); ++next) {
        const fs::path file = files[next];
        const std::string source = read_file(file).value_or("");
        const AssetResult<TokenizedShader> content = tokenize_shader(source);
        if (!content) {
            left.push_back(
                {.severity = Severity::warning,
                 .message = "cannot update the #include lines of this file: " + content.error().message,
                 .file = move.applied_to(file),
                 .line = content.error().line});
            continue;
        }
        std::string updated = source;
        for (const ShaderToken& token : includes_among(content->tokens) | std::views::reverse) {
            const std::string_view name = token.text.substr(1, token.text.size() - 2);
            const fs::path target = (file.parent_path() / name).lexically_normal();
            const fs::path folder = move.applied_to(file).parent_path();
            if (!before.relative(target) || !stamp_of(target)) {
                continue;
            }
            if (known.insert(target).second) {
                files.push_back(target);
            }
            if ((folder / name).lexically_normal() != move.applied_to(target)) {
                updated.replace(static_cast<std::size_t>(name.begin() - std::string_view{source}.begin()),
                                name.size(),
                                move.applied_to(target).lexically_relative(folder).generic_string());
            }
        }
        if (updated != source) {
            rewritten.emplace(file, std::move(updated));
        }
    }
    return rewritten;
}

}  // namespace tenon
