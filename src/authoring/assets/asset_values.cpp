#include "authoring/assets/asset_values.hpp"

#include "assets/import_settings.hpp"
#include "assets/material_file.hpp"
#include "authoring/prefabs/closed_files.hpp"
#include "base/text.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "world/types/schema_builder.hpp"

namespace tenon {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view asset_key = "asset";

struct ModelImport : ModelSettings {
    TENON_ATTRIBUTES(scale, up_axis, turn_around, smoothing_angle)

    static void describe(Description<ModelImport>& description) {
        description.attribute(&ModelImport::scale)
            .heading("Import Settings")
            .at_least(1e-6)
            .tooltip("On top of the units that the file states. 0.01 for centimetres in an OBJ file.");
        description.attribute(&ModelImport::up_axis)
            .tooltip("Automatic goes by the file, and takes Y where that is silent.");
        description.attribute(&ModelImport::turn_around)
            .tooltip("For a model that faces +Z to face forward, which is -Z.");
        description.attribute(&ModelImport::smoothing_angle)
            .range(0, 175)
            .tooltip("A mesh that has no normals is shaded smoothly across edges flatter than this.");
    }
};

struct TextureImport : TextureSettings {
    TENON_ATTRIBUTES(filter, wrap, max_size)

    static void describe(Description<TextureImport>& description) {
        description.attribute(&TextureImport::filter)
            .heading("Import Settings")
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

struct ValuesHome {
    fs::path file;
    std::string key;
};

/// The file that holds an asset's values, and their key there.
ValuesHome home_of(const fs::path& asset) {
    return category_of(asset) == AssetCategory::material ? ValuesHome{asset, "material"}
                                                         : ValuesHome{meta_file_of(asset), "import"};
}

std::optional<Diagnostic> check_material_value(const AssetLibrary& assets, const Member& member) {
    const ValueSchema& schema = *schema_of<MaterialValues>();
    const AttributeSchema* attribute = schema.attribute(member.name());
    if (attribute == nullptr) {
        const std::vector<std::string_view> names{
            std::from_range, std::views::transform(schema.attributes, &AttributeSchema::name)};
        return Diagnostic{.severity = Severity::warning,
                          .message = concat("a material has no ", quote(member.name()),
                                            ", whose value is kept", did_you_mean(member.name(), names))};
    }
    if (!fits(member.value, *attribute->type)) {
        return Diagnostic{.message = concat(member.name(), " is ", to_json_line(member.value),
                                            ", but should be ", expectation(*attribute->type),
                                            "; the value is kept and the default is used")};
    }
    const AssetRef texture = decode_asset(member.value).value_or(AssetRef{});
    std::optional<Diagnostic> problem =
        texture ? assets.check(texture, AssetCategory::texture, true) : std::nullopt;
    if (problem) {
        problem->message = concat(member.name(), ": ", problem->message);
    }
    return problem;
}

std::vector<Diagnostic> check_material(const AssetLibrary& assets, const fs::path& file) {
    const Result<ParsedJson> json = read_tenon_file(file);
    if (!json) {
        return {json.error()};
    }
    std::vector<Diagnostic> problems;
    const auto add = [&](Diagnostic problem, const FieldPath& path) {
        problem.file = file;
        problem.line = std::max(line_of(file, path), 1);
        problems.push_back(std::move(problem));
    };
    for (const Member& member : json->value.members()) {
        if (!std::ranges::contains(std::array{"tenon", "id", "material", "conflicts"}, member.name())) {
            add({.severity = Severity::warning,
                 .message = concat("the key ", quote(member.name()),
                                   R"( means nothing here, and is kept; values go under "material")")},
                {std::string{member.name()}});
        }
    }
    if (const Value& values = json->value["material"]; values && !is_struct(values)) {
        add({.message = R"("material" should be an object of values, in { })"}, {"material"});
    }
    for (const Member& member : json->value["material"].members()) {
        if (const std::optional<Diagnostic> problem = check_material_value(assets, member)) {
            add(*problem, {"material", std::string{member.name()}});
        }
    }
    return problems;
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

FieldPath asset_block(std::string_view asset) {
    return {std::string{asset_key}, std::string{name_of(category_of(asset))}};
}

FieldType asset_field_type(const FieldPath& path) {
    for (const AssetCategory category :
         {AssetCategory::material, AssetCategory::model, AssetCategory::texture}) {
        if (const ValueSchema* schema = asset_schema(category); path[1] == name_of(category)) {
            return field_within({.value = schema, .initial = schema->initial}, std::span{path}.subspan(2));
        }
    }
    return {};
}

Result<Value> asset_fields(Workspace& workspace) {
    const std::string& asset = workspace.selection().asset();
    const ValueSchema* schema = asset_schema(category_of(asset));
    if (schema == nullptr) {
        return Value{};
    }
    const auto [file, key] = home_of(workspace.assets().root() / asset);
    return (stamp_of(file) ? read_tenon_file(file) : ParsedJson{}).transform([&](const ParsedJson& json) {
        return with_field({}, asset_block(asset), effective_value(json.value[key], *schema, schema->initial));
    });
}

Result<> set_asset_value(Workspace& workspace, std::string label, const FieldPath& path, const Value& value) {
    const std::string asset = workspace.selection().asset();
    const Result<Value> shown = asset_fields(workspace);
    if (!shown || !field_at(*shown, path)) {
        return shown ? Result<>{} : std::unexpected{shown.error()};  // Another asset is shown by now.
    }
    if (const FieldType type = asset_field_type(path); value && !fits(value, *type.value)) {
        return fail(concat(path[2], " should be ", expectation(*type.value)));
    }
    // A vector is written whole, though only one of its numbers changes.
    const FieldPath attribute{path.begin(), path.begin() + 3};
    const Value whole = field_at(with_field(*shown, path, value), attribute);
    const fs::path file = workspace.assets().root() / asset;
    const auto [home, key] = home_of(file);
    return workspace.assets().reference_to(file).and_then([&](const AssetRef& reference) {
        return read_tenon_file(home).and_then([&](const ParsedJson& json) {
            const Value& content = json.value;
            const Value before =
                with_member(content, key, is_struct(content[key]) ? content[key] : Value{}, Shape::file);
            const Value after = with_field(before, FieldPath{key, path[2]}, whole, Shape::file);
            return workspace.stage().write(
                whole_file_change(std::move(label), file, reference.id, content, after));
        });
    });
}

std::vector<Diagnostic> check_asset_values(const AssetLibrary& assets, const fs::path& file) {
    std::vector<Diagnostic> problems;
    if (category_of(file) == AssetCategory::model) {
        std::ignore = read_model_settings(file, problems);
    } else if (category_of(file) == AssetCategory::texture) {
        std::ignore = read_texture_settings(file, problems);
    }
    return category_of(file) == AssetCategory::material ? check_material(assets, file) : problems;
}

}  // namespace tenon
