// What the Inspector edits of the assets that the selection shows: a material's values, a model's or a
// texture's import settings, or a folder's defaults for those. It sees them as if an entity had them at
// {"asset", CATEGORY}. A change goes to the files at once, and is one undo step.
#pragma once

#include "authoring/edits/field_type.hpp"
#include "authoring/workspace.hpp"

namespace tenon {

/// Those that have such values.
inline constexpr std::array categories_with_values{AssetCategory::material, AssetCategory::model,
                                                   AssetCategory::texture};

[[nodiscard]] bool is_asset_path(const FieldPath& path);

/// Null for a category that has no such values.
[[nodiscard]] const ValueSchema* asset_schema(AssetCategory category);

/// Where the values of the assets of that category are seen.
[[nodiscard]] FieldPath asset_block(AssetCategory category);
[[nodiscard]] FieldType asset_field_type(const FieldPath& path);

/// The path by which the selection shows the import defaults of that folder of the project.
[[nodiscard]] std::string import_defaults_of(const std::string& folder);
[[nodiscard]] bool is_import_defaults(const std::filesystem::path& asset);

/// For each category, the shared_value() of its assets, with defaults filled in.
[[nodiscard]] Value asset_fields(Workspace& workspace);

/// The value at that path for each asset that has one, by the asset's path.
[[nodiscard]] std::map<std::string, Value> asset_values_at(Workspace& workspace, const FieldPath& path);

/// Gives each asset the value that `values` has for it. An absent value resets it.
[[nodiscard]] Result<> set_asset_values(Workspace& workspace, std::string label, const FieldPath& path,
                                        const std::map<std::string, Value>& values);

/// Calls extract_materials() for each model, and has their import settings use the files.
[[nodiscard]] Result<> extract_selected_materials(Workspace& workspace);

}  // namespace tenon
