// What the Inspector edits of an asset: a material's values, or a model's or a texture's import settings. It
// sees them as if an entity had them at {"asset", CATEGORY}. A change goes to the file at once, and is an
// undo step.
#pragma once

#include "authoring/edits/field_type.hpp"
#include "authoring/workspace.hpp"

namespace tenon {

[[nodiscard]] bool is_asset_path(const FieldPath& path);

/// Null for a category that has no such values.
[[nodiscard]] const ValueSchema* asset_schema(AssetCategory category);

/// Where the values of the asset at that path in the project are seen.
[[nodiscard]] FieldPath asset_block(std::string_view asset);
[[nodiscard]] FieldType asset_field_type(const FieldPath& path);

/// Of the asset that the selection shows, with defaults filled in.
[[nodiscard]] Result<Value> asset_fields(Workspace& workspace);

/// Of that asset too. An absent value resets it.
[[nodiscard]] Result<> set_asset_value(Workspace& workspace, std::string label, const FieldPath& path,
                                       const Value& value);

/// What is wrong with a material's values, or with import settings.
[[nodiscard]] std::vector<Diagnostic> check_asset_values(const AssetLibrary& assets,
                                                         const std::filesystem::path& file);

}  // namespace tenon
