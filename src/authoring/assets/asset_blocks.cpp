#include "authoring/assets/asset_blocks.hpp"

#include "assets/image.hpp"
#include "assets/import_settings.hpp"
#include "authoring/assets/inspected_materials.hpp"
#include "authoring/assets/shader_schema.hpp"
#include "authoring/settings/system_values.hpp"
#include "world/types/schema_builder.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

constexpr std::string_view asset_key = "asset";
constexpr std::string_view shader_block_key = "parameters";

struct ModelImport : ModelSettings {
    TENON_ATTRIBUTES(scale, up_axis, turn_around, smoothing_angle, levels_of_detail, collider, lights,
                     cameras, ignore_warnings, materials)

    static void describe(Description<ModelImport>& description) {
        description.attribute(&ModelImport::scale)
            .heading("Model Import Settings")
            .at_least(1e-6)
            .tooltip("Multiplies the file's own units. Use 0.01 for an OBJ file in centimetres.");
        description.attribute(&ModelImport::up_axis)
            .tooltip("Automatic uses the file's up axis, or Y if the file specifies none.");
        description.attribute(&ModelImport::turn_around)
            .tooltip("Turns a model that faces +Z so that it faces forward (-Z).");
        description.attribute(&ModelImport::smoothing_angle)
            .range(0, 175)
            .tooltip("A mesh that has no normals is shaded smoothly across edges flatter than this.");
        description.attribute(&ModelImport::levels_of_detail)
            .label("Levels of Detail")
            .tooltip("Draws distant copies with fewer triangles, where the difference is about a pixel.");
        description.attribute(&ModelImport::collider)
            .tooltip("Adds a Collider to each mesh. The model is then placed as a prefab.");
        description.attribute(&ModelImport::lights).tooltip("Adds the file's lights to the prefab.");
        description.attribute(&ModelImport::cameras).tooltip("Adds the file's cameras to the prefab.");
        description.attribute(&ModelImport::ignore_warnings)
            .tooltip("Hides the warnings about what will look different from the file.");
        description.attribute(&ModelImport::materials)
            .tooltip("Material files that replace the model's own materials everywhere.");
    }
};

struct TextureImport : TextureSettings {
    TENON_ATTRIBUTES(filter, wrap, max_size)

    static void describe(Description<TextureImport>& description) {
        description.attribute(&TextureImport::filter)
            .heading("Texture Import Settings")
            .tooltip("Nearest keeps pixels square.");
        description.attribute(&TextureImport::wrap).tooltip("How UVs outside 0 to 1 are sampled.");
        description.attribute(&TextureImport::max_size)
            .range(1, max_image_size)
            .tooltip("A larger image is halved until it fits.");
    }
};

template <class T>
const ValueSchema* schema_of() {
    static Schema owner;
    static const ValueSchema& schema = [] -> const ValueSchema& {
        T values;
        return add_to_schema(value_type<T>(), &values, owner);
    }();
    return &schema;
}

std::vector<AssetBlock> blocks_of_types(const Registry& registry) {
    using enum AssetBlock::Role;
    std::vector<AssetBlock> blocks{{import_settings, AssetCategory::model, schema_of<ModelImport>()},
                                   {import_settings, AssetCategory::texture, schema_of<TextureImport>()}};
    for (const AssetType& type : registry.asset_types()->all()) {
        if (type.base_key != nullptr) {
            blocks.push_back({base, type.category, type.base_key});
        }
        if (type.values != nullptr) {
            blocks.push_back({type.is_file_type ? import_settings : values, type.category, type.values});
        }
    }
    for (const RegisteredSystem* system : systems_with_settings(registry)) {
        blocks.push_back({.role = system_settings, .schema = system->type.schema->value, .system = system});
    }
    return blocks;
}

}  // namespace

bool is_asset_path(const FieldPath& path) {
    return path.size() >= 2 && path.front() == asset_key;
}

FieldPath AssetBlock::path() const {
    if (system != nullptr) {
        return {std::string{asset_key}, concat("system:", system->name())};
    }
    if (role == Role::shader_parameters) {
        return {std::string{asset_key}, std::string{shader_block_key}};
    }
    // The prefix distinguishes a project's type from a built-in type of the same name.
    constexpr std::array<std::string_view, 3> prefixes{"", "data:", "file:"};
    return {std::string{asset_key}, concat(prefixes.at(std::to_underlying(category.origin())),
                                           category.name(), role == Role::base ? ":base" : "")};
}

std::vector<AssetBlock> asset_blocks(Workspace& workspace, const Registry& registry) {
    std::vector<AssetBlock> blocks = blocks_of_types(registry);
    if (const std::shared_ptr<const Shader> shader = inspected_shader(workspace);
        shader && !shader->uniforms.empty()) {
        const auto is_of_materials = [](const AssetBlock& block) {
            return block.role == AssetBlock::Role::values && block.category == AssetCategory::material;
        };
        blocks.insert(
            std::ranges::find_if(blocks, is_of_materials),
            {AssetBlock::Role::shader_parameters, AssetCategory::material, &schema_of_uniforms(*shader)});
    }
    return blocks;
}

std::optional<AssetBlock> asset_block_at(Workspace& workspace, const Registry& registry,
                                         const FieldPath& path) {
    const bool is_of_shader = path[1] == shader_block_key;
    const std::vector<AssetBlock> blocks =
        is_of_shader ? asset_blocks(workspace, registry) : blocks_of_types(registry);
    const auto found =
        std::ranges::find(blocks, path[1], [](const AssetBlock& each) { return each.path()[1]; });
    return found != blocks.end() ? std::optional{*found} : std::nullopt;
}

FieldType asset_field_type(Workspace& workspace, const Registry& registry, const FieldPath& path) {
    const std::optional<AssetBlock> block = asset_block_at(workspace, registry, path);
    return block ? field_within({.value = block->schema, .initial = block->schema->initial},
                                std::span{path}.subspan(2))
                 : FieldType{};
}

}  // namespace tenon
