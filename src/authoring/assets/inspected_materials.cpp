#include "authoring/assets/inspected_materials.hpp"

#include "assets/loading/resolved_data.hpp"
#include "assets/material_file.hpp"
#include "document/codec.hpp"

#include <tenon/components/mesh_renderer.hpp>

namespace tenon {
namespace {

AssetRef material_file_of(const Entity& entity) {
    const auto* renderer = entity.read<MeshRenderer>();
    if (renderer == nullptr) {
        return {};
    }
    return renderer->material || renderer->replacements.empty() ? renderer->material
                                                                : renderer->replacements.front().material;
}

}  // namespace

std::vector<std::string> inspected_assets(Workspace& workspace) {
    if (!workspace.inspected().assets().empty()) {
        return workspace.inspected().assets();
    }
    const AssetRef material = material_file_of(workspace.inspected().primary());
    const AssetEntry* entry =
        material ? workspace.assets().index().find(material).value_or(nullptr) : nullptr;
    const auto has_it = [&](const Entity& entity) { return material_file_of(entity) == material; };
    if (entry == nullptr || entry->category != AssetCategory::material ||
        !std::ranges::all_of(workspace.inspected().entities(), has_it)) {
        return {};
    }
    return {entry->path};
}

std::shared_ptr<const Shader> inspected_shader(Workspace& workspace) {
    const AssetIndex& index = workspace.assets().index();
    std::shared_ptr<const Shader> shared;
    for (const std::string& asset : inspected_assets(workspace)) {
        if (index.category_at(asset) != AssetCategory::material) {
            return nullptr;
        }
        const Value values = resolve_data(index, {.path = asset}, AssetCategory::material).values;
        const std::shared_ptr<const Shader> own =
            workspace.models().shader(decode_asset(values["shader"]).value_or(AssetRef{}));
        if (!own || (shared && own != shared)) {
            return nullptr;
        }
        shared = own;
    }
    return shared;
}

std::vector<std::string> unused_parameters(const AssetIndex& index, const std::string& material,
                                           const Shader& shader) {
    const ResolvedData data = resolve_data(index, {.path = material}, AssetCategory::material);
    std::vector<std::string> names;
    for (const Member& member :
         data.chain.empty() ? std::span<const Member>{} : data.chain.front().values["parameters"].members()) {
        const std::optional<ShaderValue> value = decode_shader_value(member.value);
        if (value && !parameter_problem(shader, member.name(), *value).empty()) {
            names.emplace_back(member.name());
        }
    }
    return names;
}

}  // namespace tenon
