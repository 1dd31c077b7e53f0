#include "authoring/assets/asset_values.hpp"

#include "assets/import_settings.hpp"
#include "assets/material_file.hpp"
#include "authoring/assets/extract_materials.hpp"
#include "authoring/inspector/inspection.hpp"
#include "authoring/prefabs/closed_files.hpp"
#include "base/text.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "world/types/schema_builder.hpp"

#include <set>

namespace tenon {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view asset_key = "asset";

struct ModelImport : ModelSettings {
    TENON_ATTRIBUTES(scale, up_axis, turn_around, smoothing_angle, collider, lights, cameras, ignore_warnings,
                     materials)

    static void describe(Description<ModelImport>& description) {
        description.attribute(&ModelImport::scale)
            .heading("Model Import Settings")
            .at_least(1e-6)
            .tooltip("On top of the units that the file states. 0.01 for centimetres in an OBJ file.");
        description.attribute(&ModelImport::up_axis)
            .tooltip("Automatic goes by the file, and takes Y where that is silent.");
        description.attribute(&ModelImport::turn_around)
            .tooltip("For a model that faces +Z to face forward, which is -Z.");
        description.attribute(&ModelImport::smoothing_angle)
            .range(0, 175)
            .tooltip("A mesh that has no normals is shaded smoothly across edges flatter than this.");
        description.attribute(&ModelImport::collider)
            .tooltip("Gives each of its meshes a Collider. The model is then placed as a prefab.");
        description.attribute(&ModelImport::lights).tooltip("Its prefab gets the file's lights.");
        description.attribute(&ModelImport::cameras).tooltip("Its prefab gets the file's cameras.");
        description.attribute(&ModelImport::ignore_warnings)
            .tooltip("Hides the warnings about what will look different from the file.");
        description.attribute(&ModelImport::materials)
            .tooltip("Material files that take the place of its own, wherever it is drawn.");
    }
};

struct TextureImport : TextureSettings {
    TENON_ATTRIBUTES(filter, wrap, max_size)

    static void describe(Description<TextureImport>& description) {
        description.attribute(&TextureImport::filter)
            .heading("Texture Import Settings")
            .tooltip("Nearest keeps pixels square.");
        description.attribute(&TextureImport::wrap).tooltip("What lies beyond its edges.");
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

/// Where the values that are shown for an asset stand. They may be defaults that it has from a folder.
SettingsPlace shown_place(const fs::path& asset, AssetCategory category) {
    if (is_import_defaults(asset)) {
        return import_defaults_place(asset.parent_path(), category);
    }
    return category == AssetCategory::material ? SettingsPlace{asset, "material"}
                                               : import_settings_place(asset);
}

bool has_values_of(const fs::path& asset, AssetCategory category) {
    return is_import_defaults(asset) ? category != AssetCategory::material : category_of(asset) == category;
}

/// With defaults filled in, by the assets' paths. An asset whose file cannot be read is left out.
std::map<std::string, Value> shown_blocks(Workspace& workspace, AssetCategory category) {
    std::map<std::string, Value> blocks;
    const ValueSchema& schema = *asset_schema(category);
    for (const std::string& asset : workspace.selection().assets()) {
        if (!has_values_of(asset, category)) {
            continue;
        }
        const auto [file, key] = shown_place(workspace.assets().root() / asset, category);
        if (const Result<ParsedJson> json = stamp_of(file) ? read_tenon_file(file) : ParsedJson{}) {
            blocks.emplace(asset, effective_value(json->value[key], schema, schema.initial));
        }
    }
    return blocks;
}

std::optional<AssetCategory> category_at(const FieldPath& path) {
    const auto* const found =
        std::ranges::find(categories_with_values, path[1], [](AssetCategory each) { return name_of(each); });
    return found != categories_with_values.end() ? std::optional{*found} : std::nullopt;
}

/// The change that gives one attribute of an asset's values that value. It first makes the file that holds
/// them.
Result<Transaction> attribute_change(AssetLibrary& assets, const fs::path& asset, AssetCategory category,
                                     const std::string& attribute, const Value& value) {
    const bool is_folder = is_import_defaults(asset);
    const Value inherited = is_folder ? shown_place(asset, category).values() : Value{};
    const Result<AssetRef> reference =
        !is_folder ? assets.reference_to(asset)
        : stamp_of(asset)
            ? AssetRef{}
            : write_file(asset, to_json(first_meta_of(asset))).transform([] { return AssetRef{}; });
    const SettingsPlace place =
        is_folder ? SettingsPlace{asset, std::string{name_of(category)}} : shown_place(asset, category);
    return reference.and_then([&](const AssetRef&) { return read_tenon_file(place.file); })
        .transform([&](const ParsedJson& json) {
            const Value& own = json.value[place.key];
            const Value after = with_member(is_struct(own) ? own : inherited, attribute, value);
            return whole_file_change("", asset, reference->id, json.value,
                                     with_member(json.value, place.key,
                                                 after.members().empty() && !inherited ? Value{} : after,
                                                 Shape::file));
        });
}

Value encode_replacements(std::span<const MaterialReplacement> replacements) {
    std::vector<Value> items;
    for (const MaterialReplacement& each : replacements) {
        items.push_back(
            make_object({{"name", Value::string(each.name)}, {"material", encode(each.material)}}));
    }
    return Value::array(items);
}

}  // namespace

bool is_asset_path(const FieldPath& path) {
    return path.size() >= 2 && path.front() == asset_key;
}

const ValueSchema* asset_schema(AssetCategory category) {
    switch (category) {
    case AssetCategory::material:
        return schema_of<MaterialValues>();
    case AssetCategory::model:
        return schema_of<ModelImport>();
    case AssetCategory::texture:
        return schema_of<TextureImport>();
    default:
        return nullptr;
    }
}

FieldPath asset_block(AssetCategory category) {
    return {std::string{asset_key}, std::string{name_of(category)}};
}

FieldType asset_field_type(const FieldPath& path) {
    const ValueSchema* schema = asset_schema(category_at(path).value_or(AssetCategory::any));
    return schema != nullptr
               ? field_within({.value = schema, .initial = schema->initial}, std::span{path}.subspan(2))
               : FieldType{};
}

std::string import_defaults_of(const std::string& folder) {
    return fs::path{folder} / import_defaults_name;
}

bool is_import_defaults(const fs::path& asset) {
    return asset.filename() == import_defaults_name;
}

Value asset_fields(Workspace& workspace) {
    Value fields;
    for (const AssetCategory category : categories_with_values) {
        const std::map<std::string, Value> blocks = shown_blocks(workspace, category);
        if (const std::optional<Value> shared =
                std::ranges::fold_left_first(std::views::values(blocks), shared_value)) {
            fields = with_field(fields, asset_block(category), *shared);
        }
    }
    return fields;
}

std::map<std::string, Value> asset_values_at(Workspace& workspace, const FieldPath& path) {
    std::map<std::string, Value> values;
    for (const auto& [asset, block] : shown_blocks(workspace, category_at(path).value())) {
        if (const Value& value = field_at(block, std::span{path}.subspan(2))) {
            values.emplace(asset, value);
        }
    }
    return values;
}

Result<> set_asset_values(Workspace& workspace, std::string label, const FieldPath& path,
                          const std::map<std::string, Value>& values) {
    const AssetCategory category = category_at(path).value();
    const FieldType type = asset_field_type(path);
    Transaction changes{std::move(label)};
    for (const auto& [asset, block] : shown_blocks(workspace, category)) {
        const auto value = values.find(asset);
        if (value == values.end()) {
            continue;
        }
        if (value->second && !fits(value->second, *type.declared())) {
            return fail(concat(path[2], " should be ", expectation(*type.declared())));
        }
        // A vector or a list is written whole, though only a part of it changes.
        const Value whole = with_field(block, std::span{path}.subspan(2), value->second)[path[2]];
        const Result<Transaction> change =
            attribute_change(workspace.assets(), workspace.assets().root() / asset, category, path[2], whole);
        if (!change) {
            return std::unexpected{change.error()};
        }
        changes.absorb(*change);
    }
    return changes.documents().empty() ? Result<>{} : workspace.stage().write(std::move(changes));
}

Result<> extract_selected_materials(Workspace& workspace) {
    std::map<std::string, Value> lists;
    std::set<std::string> files;
    for (const std::string& asset : std::vector{workspace.selection().assets()}) {
        if (category_of(asset) != AssetCategory::model) {
            continue;
        }
        const Result<std::vector<MaterialReplacement>> list =
            extract_materials(workspace.assets(), workspace.assets().root() / asset, workspace.log());
        if (workspace.log().succeeded(list)) {
            lists.emplace(asset, encode_replacements(*list));
            std::ranges::for_each(*list,
                                  [&](const MaterialReplacement& each) { files.insert(each.material.path); });
        }
    }
    if (!files.empty()) {
        workspace.log().info(concat(counted(lists.size(), "model now uses ", "models now use "),
                                    counted(files.size(), "material file: ", "material files, such as "),
                                    *files.begin()));
    }
    return set_asset_values(workspace, "Extract Materials",
                            child_path(asset_block(AssetCategory::model), "materials"), lists);
}

}  // namespace tenon
