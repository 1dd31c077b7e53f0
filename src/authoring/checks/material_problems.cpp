#include "authoring/checks/material_problems.hpp"

#include "assets/material_file.hpp"
#include "authoring/checks/art_check.hpp"
#include "document/codec.hpp"

#include <tenon/shader.hpp>
#include <tenon/text.hpp>

namespace tenon {
namespace {

AssetRef reference_in(const Value& value) {
    return decode_asset(value).value_or(AssetRef{});
}

/// Returns the material files that may be on the renderer's mesh.
std::vector<AssetRef> material_files_of(const Value& renderer, ArtCheck& art) {
    std::vector<AssetRef> files{reference_in(renderer["material"])};
    for (const Value& replacement : renderer["replacements"].items()) {
        files.push_back(reference_in(replacement["material"]));
    }
    const AssetRef mesh = renderer["shader_parameters"] ? reference_in(renderer["mesh"]) : AssetRef{};
    if (const std::shared_ptr<const Model> model = art.model(mesh)) {
        files.append_range(std::views::transform(model->parts, &ModelPart::material_file));
    }
    return files;
}

/// Adds a problem for each of the parameters that none of the shaders takes.
void add_unused_parameters(const Value& parameters, std::span<const Shader* const> shaders,
                           std::vector<std::string>& problems) {
    for (const Member& member : parameters.members()) {
        const std::optional<ShaderValue> value = decode_shader_value(member.value);
        const auto takes_it = [&](const Shader* shader) {
            return parameter_problem(*shader, member.name(), *value).empty();
        };
        if (value && std::ranges::none_of(shaders, takes_it)) {
            problems.push_back(concat("a shader parameter has no effect, because ",
                                      parameter_problem(*shaders.back(), member.name(), *value)));
        }
    }
}

}  // namespace

std::vector<std::string> mesh_material_problems(const Value& renderer, ArtCheck& art) {
    std::vector<std::string> problems;
    std::vector<const Shader*> shaders{&standard_parameters()};
    for (const AssetRef& file : material_files_of(renderer, art)) {
        const std::shared_ptr<const Shader> shader = art.shader_of(file);
        if (shader && shader->has_post_process) {
            problems.push_back(concat(quote(file.path), " is a full-screen effect, so a mesh cannot use it"));
        } else if (shader) {
            shaders.push_back(shader.get());
        }
    }
    add_unused_parameters(renderer["shader_parameters"], shaders, problems);
    return problems;
}

std::vector<std::string> post_effect_problems(const Value& effects, ArtCheck& art) {
    std::vector<std::string> problems;
    for (const Value& effect : effects.items()) {
        const AssetRef file = reference_in(effect["material"]);
        if (const std::shared_ptr<const Shader> shader = art.shader_of(file);
            shader && shader->has_post_process) {
            add_unused_parameters(effect["parameters"], std::array{shader.get()}, problems);
        } else if (file && (shader || !art.names_shader(file))) {  // A broken shader has its own error.
            problems.push_back(concat(
                quote(file.path), " cannot be a post effect; give it a shader that defines post_process"));
        }
    }
    return problems;
}

}  // namespace tenon
