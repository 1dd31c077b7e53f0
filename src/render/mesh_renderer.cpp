// MeshRenderer's functions for game code, and its Inspector layout.
#include "assets/material_file.hpp"
#include "assets/models/model_cache.hpp"
#include "world/drawn_mesh.hpp"
#include "world/generated_geometry.hpp"
#include "world/live_world.hpp"

#include <tenon/inspector_layout.hpp>
#include <tenon/shader.hpp>
#include <tenon/text.hpp>

namespace tenon {
namespace {

/// Returns null in a world that loads no models, such as one that is only being checked.
std::shared_ptr<const Model> drawn_model(const MeshRenderer& renderer) {
    auto* models = renderer.world().service<ModelCache>();
    return models != nullptr ? model_of(renderer, *models) : nullptr;
}

/// Returns why none of the renderer's materials takes that parameter, or an empty string if one does.
std::string unused_parameter_problem(const MeshRenderer& renderer, std::string_view name,
                                     const ShaderValue& value) {
    const std::shared_ptr<const Model> model = drawn_model(renderer);
    std::string problem = model ? parameter_problem(standard_parameters(), name, value) : "";
    for (const ModelPart& part : model ? std::span{model->parts} : std::span<const ModelPart>{}) {
        const Material& material = material_of(renderer, part, *renderer.world().service<ModelCache>());
        if (!problem.empty() && (material.shader || material.is_placeholder)) {
            problem = material.shader ? parameter_problem(*material.shader, name, value) : "";
        }
    }
    return problem;
}

}  // namespace

void MeshRenderer::set_parameter(std::string_view name, const ShaderValue& value) {
    const auto found = shader_parameters.find(name);
    if (found != shader_parameters.end() && found->second.type == value.type) {
        found->second = value;
        return;
    }
    shader_parameters.insert_or_assign(std::string{name}, value);
    if (const std::string problem = unused_parameter_problem(*this, name, value); !problem.empty()) {
        log_error(concat("set_parameter has no effect, because ", problem));
    }
}

void MeshRenderer::reset_parameter(std::string_view name) {
    if (const auto found = shader_parameters.find(name); found != shader_parameters.end()) {
        shader_parameters.erase(found);
    }
}

std::vector<std::string> MeshRenderer::morph_targets() const {
    std::vector<std::string> names;
    std::unordered_set<std::string_view> listed;
    if (const std::shared_ptr<const Model> model = drawn_model(*this)) {
        for (const ModelMorph& morph : model->morphs) {
            if (listed.insert(morph.name).second) {
                names.push_back(morph.name);
            }
        }
    }
    return names;
}

float MeshRenderer::morph_weight(std::string_view name) const {
    const std::shared_ptr<const Model> model = drawn_model(*this);
    if (!model) {
        return 0;
    }
    const auto found = std::ranges::find(model->morphs, name, &ModelMorph::name);
    return found != model->morphs.end()
               ? morph_weights_of(*this, *model)[static_cast<std::size_t>(found - model->morphs.begin())]
               : 0;
}

bool MeshRenderer::set_morph_weight(std::string_view name, float weight) {
    if (const auto found = std::ranges::find(morph_weights, name, &MorphWeight::name);
        found != morph_weights.end()) {
        found->weight = weight;
        return true;
    }
    if (const std::vector<std::string> names = morph_targets(); !std::ranges::contains(names, name)) {
        log_error(concat("there is no morph target ", quote(name),
                         names.empty() ? "; the mesh has none"
                                       : concat("; the targets are ", join_text(names, ", "))));
        return false;
    }
    morph_weights.push_back({.name = std::string{name}, .weight = weight});
    return true;
}

void MeshRenderer::reset_morph_weight(std::string_view name) {
    std::erase_if(morph_weights, [&](const MorphWeight& each) { return each.name == name; });
}

void MeshRenderer::describe(Description<MeshRenderer>& description) {
    description.attribute(&MeshRenderer::mesh).tooltip("A built-in shape, or a model of the project.");
    description.attribute(&MeshRenderer::node)
        .tooltip("Draws only this node of the model. Leave it empty to draw the whole model.");
    description.attribute(&MeshRenderer::material).tooltip("Replaces all of the mesh's own materials.");
    description.attribute(&MeshRenderer::replacements)
        .tooltip("Replaces individual materials of the model, by their names in the model.");
    description.attribute(&MeshRenderer::color)
        .tooltip("Tints the mesh. Lower the alpha to make it transparent.");
    description.attribute(&MeshRenderer::texture).tooltip("Replaces the materials' base colour maps.");
    description.attribute(&MeshRenderer::tiling)
        .tooltip("How many times the textures repeat, horizontally and vertically.");
    description.attribute(&MeshRenderer::cast_shadows).tooltip("Whether the mesh blocks light.");
    description.attribute(&MeshRenderer::morph_weights)
        .tooltip("Overrides the morph target weights that the model and its clips set.");
    description.attribute(&MeshRenderer::render_layer)
        .tooltip("A camera can hide a layer, or draw it as an overlay.");
    description.attribute(&MeshRenderer::shader_parameters)
        .tooltip("This entity's own values for the parameters of its materials.");
    description.function("set_parameter", &MeshRenderer::set_parameter)
        .parameters({"name", "value"})
        .tooltip("Gives this entity its own value for a parameter of its materials.");
    description.function("reset_parameter", &MeshRenderer::reset_parameter)
        .parameters({"name"})
        .tooltip("Goes back to the material's value for a parameter.");
}

void MeshRenderer::on_inspect(InspectorLayout& layout) {
    has_generated_model(entity())
        ? layout.note("The mesh comes from the code of this entity's kind or of a component.")
        : layout.attribute(mesh);
    layout.attribute(node);
    layout.attribute(material);
    layout.attribute(replacements);
    layout.attribute(color);
    layout.attribute(texture);
    layout.attribute(tiling);
    layout.attribute(cast_shadows);
    layout.attribute(render_layer);
    if (material || !shader_parameters.empty()) {
        layout.attribute(shader_parameters);
    }

    std::vector<std::string> names;
    auto* models = world().service<ModelCache>();
    if (models != nullptr && mesh.primitive == Primitive::none) {
        models->without_waiting([&] { names = morph_targets(); }, {});
    }
    if (!names.empty()) {
        layout.heading("Morph Targets");
    }
    for (const std::string& name : names) {
        if (float weight = morph_weight(name); layout.field(name, weight, {.minimum = 0, .maximum = 1})) {
            set_morph_weight(name, weight);
        }
    }
    for (const MorphWeight& each : morph_weights) {
        if (!std::ranges::contains(names, each.name) && models != nullptr && models->loading().empty()) {
            layout.warning(concat("The mesh has no morph target ", quote(each.name), '.'));
        }
    }
    if (!morph_weights.empty()) {
        layout.attribute(morph_weights);
    }
    if (typeid(*this) != typeid(MeshRenderer)) {  // A subclass may have attributes of its own.
        layout.other_attributes();
    }
}

}  // namespace tenon
