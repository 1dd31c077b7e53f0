// The values that the Inspector edits for the selected assets: a data asset's values and base, an asset's
// import settings, a folder's default import settings, or the system settings in tenon.json. The Inspector
// treats them like fields of an entity, at the path {"asset", KEY}. Each change is written to the files
// immediately and is one undo step.
#pragma once

#include "authoring/edits/field_type.hpp"
#include "authoring/workspace.hpp"

namespace tenon {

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

/// Returns the change that gives each of those parameters of a material that value. An absent value removes
/// them.
[[nodiscard]] Result<Transaction> parameter_change(const AssetIndex& index, const std::string& material,
                                                   std::span<const std::string> names, const Value& value);

}  // namespace tenon
