#include "authoring/assets/asset_values.hpp"

#include "assets/image.hpp"
#include "assets/import_settings.hpp"
#include "assets/loading/resolved_data.hpp"
#include "authoring/assets/extract_materials.hpp"
#include "authoring/assets/inspected_materials.hpp"
#include "authoring/assets/shader_schema.hpp"
#include "authoring/inspector/inspection.hpp"
#include "authoring/prefabs/closed_files.hpp"
#include "authoring/settings/system_values.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/schema/effective_value.hpp"
#include "document/schema/former_names.hpp"
#include "document/schema/layering.hpp"
#include "document/schema/value_fit.hpp"
#include "world/types/schema_builder.hpp"

#include <tenon/text.hpp>

#include <set>

namespace tenon {
namespace {

namespace fs = std::filesystem;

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

/// Returns where an asset's import settings are read from. This may be the defaults of a folder.
SettingsPlace shown_place(const fs::path& asset, const AssetCategory& category) {
    return is_import_defaults(asset) ? import_defaults_place(asset.parent_path(), category)
                                     : import_settings_place(asset);
}

bool has_block(const AssetIndex& index, const std::string& asset, const AssetBlock& block) {
    if (block.system != nullptr || asset == project_file_name) {
        return block.system != nullptr && asset == project_file_name;
    }
    if (is_import_defaults(asset)) {
        return block.category == AssetCategory::model || block.category == AssetCategory::texture;
    }
    return index.types().find(index.category_at(asset)) == index.types().find(block.category);
}

/// Returns the values stored in the asset's files, without defaults, or nothing if the files cannot be read.
std::optional<Value> stored_values(const AssetIndex& index, const std::string& asset,
                                   const AssetBlock& block) {
    if (block.role == AssetBlock::Role::values) {
        const Value values = resolve_data(index, {.path = asset}, block.category).values;
        return values ? std::optional{values} : std::nullopt;
    }
    if (block.role == AssetBlock::Role::shader_parameters) {
        return resolve_data(index, {.path = asset}, block.category).values["parameters"];
    }
    if (block.system != nullptr) {
        const Result<ParsedJson> json = read_tenon_file(index.root() / asset);
        return json ? std::optional{adopt_former_names(
                          stored_system_values(json->value)[block.system->name()], *block.schema)}
                    : std::nullopt;
    }
    const bool is_base = block.role == AssetBlock::Role::base;
    const auto [file, key] = is_base ? SettingsPlace{index.root() / asset, "base"}
                                     : shown_place(index.root() / asset, block.category);
    const Result<ParsedJson> json = stamp_of(file) ? read_tenon_file(file) : ParsedJson{};
    if (!json) {
        return std::nullopt;
    }
    return is_base ? make_object({{key, json->value[key]}})
                   : adopt_former_names(json->value[key], *block.schema);
}

/// Returns each selected asset's values with defaults filled in, keyed by asset path. Assets whose files
/// cannot be read are skipped.
std::map<std::string, Value> shown_blocks(Workspace& workspace, const AssetBlock& block) {
    const AssetIndex& index = workspace.assets().index();
    std::map<std::string, Value> shown;
    for (const std::string& asset : inspected_assets(workspace)) {
        if (const std::optional<Value> values =
                has_block(index, asset, block) ? stored_values(index, asset, block) : std::nullopt) {
            shown.emplace(asset, effective_value(*values, *block.schema, block.schema->initial));
        }
    }
    return shown;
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

std::optional<AssetBlock> block_at(Workspace& workspace, const Registry& registry, const FieldPath& path) {
    const bool is_of_shader = path[1] == shader_block_key;
    const std::vector<AssetBlock> blocks =
        is_of_shader ? asset_blocks(workspace, registry) : blocks_of_types(registry);
    const auto found =
        std::ranges::find(blocks, path[1], [](const AssetBlock& each) { return each.path()[1]; });
    return found != blocks.end() ? std::optional{*found} : std::nullopt;
}

/// Returns the change that sets one import setting of an asset. Creates the settings file first if it is
/// missing.
Result<Transaction> import_setting_change(AssetLibrary& assets, const fs::path& asset,
                                          const AssetBlock& block, const std::string& attribute,
                                          const Value& value) {
    const bool is_folder = is_import_defaults(asset);
    const Value inherited = is_folder ? shown_place(asset, block.category).values() : Value{};
    const Result<AssetRef> reference =
        !is_folder ? assets.reference_to(asset)
        : stamp_of(asset)
            ? AssetRef{}
            : write_file(asset, to_json(first_meta_of(asset))).transform([] { return AssetRef{}; });
    const SettingsPlace place = is_folder ? SettingsPlace{asset, std::string{block.category.name()}}
                                          : shown_place(asset, block.category);
    return reference.and_then([&](const AssetRef&) { return read_tenon_file(place.file); })
        .transform([&](const ParsedJson& json) {
            const Value own = adopt_former_names(json.value[place.key], *block.schema);
            const Value after = with_member(is_struct(own) ? own : inherited, attribute, value);
            return whole_file_change("", asset, reference->id, json.value,
                                     with_member(json.value, place.key,
                                                 after.members().empty() && !inherited ? Value{} : after,
                                                 Shape::file));
        });
}

/// Returns the change that replaces a data asset's content with `change(content)`.
template <class Change>
Result<Transaction> data_file_change(const AssetIndex& index, const std::string& asset, Change change) {
    const fs::path file = index.root() / asset;
    return read_tenon_file(file).transform([&](const ParsedJson& json) {
        return whole_file_change("", file, parse_id(json.value["id"].text()), json.value, change(json.value));
    });
}

Result<Transaction> base_change(const AssetIndex& index, const std::string& asset, const AssetBlock& block,
                                const Value& base) {
    const AssetRef reference = decode_asset(base).value_or(AssetRef{});
    if (reference &&
        std::ranges::contains(resolve_data(index, reference, block.category).chain, asset, &DataLink::path)) {
        return fail(concat(quote(reference.path), " cannot be the base of ", quote(asset),
                           ", because the bases would form a loop"));
    }
    return data_file_change(index, asset, [&](const Value& content) {
        return with_member(content, "base", reference ? base : Value{}, Shape::file);
    });
}

/// Returns the change that sets the value at `field`, which is a path within a data asset's values.
Result<Transaction> data_value_change(const AssetIndex& index, const std::string& asset,
                                      const AssetBlock& block, std::span<const std::string> field,
                                      const Value& value) {
    const ResolvedData data = resolve_data(index, {.path = asset}, block.category);
    return data_file_change(index, asset, [&](const Value& content) {
        const std::string_view key = data_values_key(block.category);
        const Value stored = stored_after_edit({.known = {block.schema, block.schema->initial},
                                                .inherited = data.inherited,
                                                .stored = adopt_former_names(content[key], *block.schema)},
                                               field, value);
        return with_member(content, key, stored ? stored : Value::object(), Shape::file);
    });
}

/// Returns the change that gives each of those parameters of a material that value. An absent value removes
/// them.
Result<Transaction> parameter_change(const AssetIndex& index, const std::string& material,
                                     std::span<const std::string> names, const Value& value) {
    return data_file_change(index, material, [&](const Value& content) {
        Value parameters = content["material"]["parameters"];
        for (const std::string& name : names) {
            parameters = with_member(parameters, name, value);
        }
        const Value values = with_member(content["material"], "parameters",
                                         parameters.members().empty() ? Value{} : parameters);
        return with_member(content, "material", values ? values : Value::object(), Shape::file);
    });
}

/// Returns the change that sets the value at `field` in one asset, whose block now has the values `shown`.
Result<Transaction> asset_value_change(Workspace& workspace, const std::string& asset,
                                       const AssetBlock& block, const Value& shown,
                                       std::span<const std::string> field, const Value& value) {
    AssetLibrary& assets = workspace.assets();
    const auto whole_attribute = [&] { return Value{with_field(shown, field, value)[field.front()]}; };
    switch (block.role) {
    case AssetBlock::Role::system_settings:
        return system_setting_change(workspace.project(), *block.system, field, value);
    case AssetBlock::Role::base:
        return base_change(assets.index(), asset, block, value);
    case AssetBlock::Role::values:
        return data_value_change(assets.index(), asset, block, field, value);
    case AssetBlock::Role::shader_parameters:
        return parameter_change(assets.index(), asset, field.first(1), whole_attribute());
    case AssetBlock::Role::import_settings:
        break;
    }
    return import_setting_change(assets, assets.root() / asset, block, field.front(), whole_attribute());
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

FieldType asset_field_type(Workspace& workspace, const Registry& registry, const FieldPath& path) {
    const std::optional<AssetBlock> block = block_at(workspace, registry, path);
    return block ? field_within({.value = block->schema, .initial = block->schema->initial},
                                std::span{path}.subspan(2))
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
    if (inspected_assets(workspace).empty()) {
        return fields;
    }
    for (const AssetBlock& block : asset_blocks(workspace, *workspace.code().registry())) {
        const std::map<std::string, Value> shown = shown_blocks(workspace, block);
        if (const std::optional<Value> shared =
                std::ranges::fold_left_first(std::views::values(shown), shared_value)) {
            fields = with_field(fields, block.path(), *shared);
        }
    }
    return fields;
}

std::map<std::string, Value> asset_values_at(Workspace& workspace, const FieldPath& path) {
    std::map<std::string, Value> values;
    if (const std::optional<AssetBlock> block = block_at(workspace, *workspace.code().registry(), path)) {
        for (const auto& [asset, shown] : shown_blocks(workspace, *block)) {
            if (const Value& value = field_at(shown, std::span{path}.subspan(2))) {
                values.emplace(asset, value);
            }
        }
    }
    return values;
}

Result<> set_asset_values(Workspace& workspace, std::string label, const FieldPath& path,
                          const std::map<std::string, Value>& values) {
    const std::optional<AssetBlock> block = block_at(workspace, *workspace.code().registry(), path);
    const std::span field = std::span{path}.subspan(2);
    if (!block || field.empty()) {
        return fail("the asset has no such value; its code may have changed");
    }
    Transaction changes{std::move(label)};
    for (const auto& [asset, shown] : shown_blocks(workspace, *block)) {
        const auto found = values.find(asset);
        if (found == values.end()) {
            continue;
        }
        const Value& value = found->second;
        const FieldType type =
            field_within({.value = block->schema, .initial = block->schema->initial}, field, shown);
        if (type.value == nullptr) {
            continue;  // This asset's variant value holds a different alternative.
        }
        if (value && !fits(value, *type.declared())) {
            return fail(concat(field.front(), " should be ", expectation(*type.declared())));
        }
        const Result<Transaction> change = asset_value_change(workspace, asset, *block, shown, field, value);
        if (!change) {
            return std::unexpected{change.error()};
        }
        changes.absorb(*change);
    }
    return changes.documents().empty() ? Result<>{} : workspace.stage().write(std::move(changes));
}

std::string data_asset_note(const AssetIndex& index, const std::string& asset) {
    const AssetCategory category = index.category_at(asset);
    const ResolvedData data =
        is_data(category) ? resolve_data(index, {.path = asset}, category) : ResolvedData{};
    if (!data.values) {
        return {};
    }
    const bool is_known = index.types().find(category) != nullptr;
    std::vector<std::string> own;
    for (const Member& member : data.chain.front().values.members()) {
        own.push_back(is_known ? spelled_out(member.name())
                               : concat(member.name(), ": ", to_json_line(member.value)));
    }
    if (!is_known) {
        return join_text(own, "\n");
    }
    if (data.chain.size() == 1) {
        return {};
    }
    return own.empty()
               ? "This variant takes every value from its base."
               : concat("This variant sets ", join_text(own, ", "), ". The rest comes from its base.");
}

Result<> remove_unused_parameters(Workspace& workspace) {
    const AssetIndex& index = workspace.assets().index();
    const std::shared_ptr<const Shader> shader = inspected_shader(workspace);
    Transaction changes{"Remove Unused Parameters"};
    for (const std::string& material : shader ? inspected_assets(workspace) : std::vector<std::string>{}) {
        const Result<Transaction> change =
            parameter_change(index, material, unused_parameters(index, material, *shader), {});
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
    for (const std::string& asset : std::vector{workspace.inspected().assets()}) {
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
                            child_path(AssetBlock{.category = AssetCategory::model}.path(), "materials"),
                            lists);
}

}  // namespace tenon
