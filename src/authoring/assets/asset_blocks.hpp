// The groups of values that the Inspector can show for assets, with their types and their paths.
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

/// Returns the block that a field is in. The path must be an asset path.
[[nodiscard]] std::optional<AssetBlock> asset_block_at(Workspace& workspace, const Registry& registry,
                                                       const FieldPath& path);

[[nodiscard]] bool is_asset_path(const FieldPath& path);
[[nodiscard]] FieldType asset_field_type(Workspace& workspace, const Registry& registry,
                                         const FieldPath& path);

}  // namespace tenon
