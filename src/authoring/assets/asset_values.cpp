#include "authoring/assets/asset_values.hpp"

#include "assets/import_settings.hpp"
#include "assets/loading/resolved_data.hpp"
#include "authoring/assets/asset_blocks.hpp"
#include "authoring/assets/inspected_materials.hpp"
#include "authoring/inspector/inspection.hpp"
#include "authoring/prefabs/closed_files.hpp"
#include "authoring/settings/system_values.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/schema/effective_value.hpp"
#include "document/schema/former_names.hpp"
#include "document/schema/layering.hpp"
#include "document/schema/value_fit.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

namespace fs = std::filesystem;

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
        return json ? std::optional{stored_values_of_system(json->value, *block.system)} : std::nullopt;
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

}  // namespace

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
    if (const std::optional<AssetBlock> block =
            asset_block_at(workspace, *workspace.code().registry(), path)) {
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
    const std::optional<AssetBlock> block = asset_block_at(workspace, *workspace.code().registry(), path);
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

}  // namespace tenon
