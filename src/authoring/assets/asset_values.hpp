// What the Inspector edits of the assets that the selection shows: a data asset's values and its base, an
// asset's import settings, a folder's defaults for those, or the settings of systems in tenon.json. It sees
// them as if an entity had them at {"asset", KEY}. A change goes to the files at once, and is one undo step.
#pragma once

#include "authoring/edits/field_type.hpp"
#include "authoring/workspace.hpp"

namespace tenon {

/// One group of values that the assets of a category have.
struct AssetBlock {
    enum class Role : std::uint8_t { base, values, import_settings, system_settings };

    Role role = Role::values;
    AssetCategory category;
    const ValueSchema* schema = nullptr;
    const RegisteredSystem* system = nullptr;  ///< In place of a category.

    /// Such as {"asset", "model"} or {"asset", "data:Weapon"}.
    [[nodiscard]] FieldPath path() const;
};

/// Of all the types, in the order in which they are shown.
[[nodiscard]] std::vector<AssetBlock> asset_blocks(const Registry& registry);

[[nodiscard]] bool is_asset_path(const FieldPath& path);
[[nodiscard]] FieldType asset_field_type(const Registry& registry, const FieldPath& path);

/// The path by which the selection shows the import defaults of that folder of the project.
[[nodiscard]] std::string import_defaults_of(const std::string& folder);
[[nodiscard]] bool is_import_defaults(const std::filesystem::path& asset);

/// For each block, the shared_value() of its assets, with inherited values and defaults filled in.
[[nodiscard]] Value asset_fields(Workspace& workspace);

/// The value at that path for each asset that has one, by the asset's path.
[[nodiscard]] std::map<std::string, Value> asset_values_at(Workspace& workspace, const FieldPath& path);

/// Gives each asset the value that `values` has for it. An absent value resets it, in a variant to its
/// base's.
[[nodiscard]] Result<> set_asset_values(Workspace& workspace, std::string label, const FieldPath& path,
                                        const std::map<std::string, Value>& values);

/// What the rows of a data asset do not show: which values a variant sets, or the stored values of a type
/// that is unknown. Empty if there is nothing to say.
[[nodiscard]] std::string data_asset_note(const AssetIndex& index, const std::string& asset);

/// Calls extract_materials() for each model, and has their import settings use the files.
[[nodiscard]] Result<> extract_selected_materials(Workspace& workspace);

}  // namespace tenon
