// The values that the Inspector edits for the selected assets: a data asset's values and base, an asset's
// import settings, a folder's default import settings, or the system settings in tenon.json. The Inspector
// treats them like fields of an entity, at the path {"asset", KEY}. Each change is written to the files
// immediately and is one undo step.
#pragma once

#include "authoring/edits/field_type.hpp"
#include "authoring/workspace.hpp"

namespace tenon {

/// A group of values that every asset of one category has.
struct AssetBlock {
    enum class Role : std::uint8_t { base, values, import_settings, system_settings, shader_parameters };

    Role role = Role::values;
    AssetCategory category;
    const ValueSchema* schema = nullptr;
    const RegisteredSystem* system = nullptr;  ///< If set, it is used instead of `category`.

    /// Returns a path such as {"asset", "model"} or {"asset", "data:Weapon"}.
    [[nodiscard]] FieldPath path() const;
};

/// Returns the blocks of all asset types, and that of the inspected materials' shader, in display order.
[[nodiscard]] std::vector<AssetBlock> asset_blocks(Workspace& workspace, const Registry& registry);

[[nodiscard]] bool is_asset_path(const FieldPath& path);
[[nodiscard]] FieldType asset_field_type(Workspace& workspace, const Registry& registry,
                                         const FieldPath& path);

/// Returns the path that represents a project folder's import defaults in the selection.
[[nodiscard]] std::string import_defaults_of(const std::string& folder);
[[nodiscard]] bool is_import_defaults(const std::filesystem::path& asset);

/// Returns, for each block, the shared_value() of the selected assets, with inherited values and defaults
/// filled in.
[[nodiscard]] Value asset_fields(Workspace& workspace);

/// Returns the value at `path` for each selected asset that has one, keyed by asset path.
[[nodiscard]] std::map<std::string, Value> asset_values_at(Workspace& workspace, const FieldPath& path);

/// Sets each asset's value to its entry in `values`. An absent value resets the field. In a variant, that
/// restores the value of the base.
[[nodiscard]] Result<> set_asset_values(Workspace& workspace, std::string label, const FieldPath& path,
                                        const std::map<std::string, Value>& values);

/// Returns a note on what a data asset's rows do not show: which values a variant sets, or the stored values
/// of an unknown type. The note is empty if neither applies.
[[nodiscard]] std::string data_asset_note(const AssetIndex& index, const std::string& asset);

/// Removes the parameters that the inspected materials store, but that their shader does not take.
[[nodiscard]] Result<> remove_unused_parameters(Workspace& workspace);

/// Calls extract_materials() for each selected model, and makes its import settings use the new files.
[[nodiscard]] Result<> extract_selected_materials(Workspace& workspace);

}  // namespace tenon
