// The asset type of .shader files.
#include "render/shading/shader_checker.hpp"
#include "render/shading/shader_parser.hpp"

namespace tenon {

AssetResult<Shader> Shader::parse(std::string_view text, std::string_view name) {
    return parse_shader(std::string{text}, std::string{name}, [](const std::string& /*name*/) {
        return AssetResult<std::string>{std::unexpect, "only a shader that is a file can include files"};
    });
}

AssetResult<Shader> Shader::load(AssetSource& source) {
    const auto read_include = [&source](const std::string& name) { return source.read(name); };
    const auto check = [](Shader shader) -> AssetResult<Shader> {
        // The shader's own code is the same in every variant, so one is enough.
        const ProgramVariant variant{.kind = shader.has_post_process ? ProgramKind::post_effect
                                                                     : ProgramKind::surface};
        const AssetResult<void> checked =
            has_shader_checker() ? check_variants({&variant, 1}, &shader) : AssetResult<void>{};
        return checked.transform([&] { return std::move(shader); });
    };
    return source.bytes()
        .and_then(
            [&](std::string text) { return parse_shader(std::move(text), source.file(), read_include); })
        .and_then(check);
}

TENON_ASSET_TYPE(Shader, {.extensions = {".shader"},
                          .icon = "wand-magic-sparkles",
                          .category = AssetCategory::shader});

}  // namespace tenon
