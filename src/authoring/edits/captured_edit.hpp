// Converts the changes that plugin code made to a live entity into edits of its document.
#pragma once

#include "authoring/edits/scene_edit.hpp"
#include "world/capture.hpp"

namespace tenon {

class AssetLibrary;

/// Writes only the values that differ between `before` and `after`. A transient entity or component stays
/// transient.
[[nodiscard]] Result<> apply_captured(SceneEdit& edit, const CapturedChange& change);

/// Adds the id to each asset reference that a script has set by its path alone, which would break if the
/// asset were moved. Fails, and leaves that reference as it is, if there is no such asset.
[[nodiscard]] Result<> add_asset_ids(CapturedChange& change, AssetLibrary& assets);

/// Returns the reference with the asset's id, if it has only a path.
[[nodiscard]] Result<AssetRef> with_asset_id(const AssetRef& asset, AssetLibrary& assets);

/// The MeshRenderer of generated geometry is not stored in the document until one of its values is set. This
/// adds it to the document, if the entity has one.
[[nodiscard]] Result<> store_generated_renderer(SceneEdit& edit, const Entity& entity);

}  // namespace tenon
