// Turns the materials inside a model into .material files that can be edited.
#pragma once

#include "assets/asset_library.hpp"
#include "base/log.hpp"

#include <tenon/components/mesh_renderer.hpp>

namespace tenon {

/// Writes the model's materials and their textures into `materials/` beside the model. Skips materials that
/// the import settings already replace, and never overwrites a file. The models of a kit share their
/// materials: an existing file is reused if it has the same content, or if it replaces the same material in
/// another model of the same folder.
///
/// Returns the new value of the `materials` import setting. Warns about anything that a material file cannot
/// store.
[[nodiscard]] Result<std::vector<MaterialReplacement>>
extract_materials(AssetLibrary& assets, const std::filesystem::path& model, Log& log);

}  // namespace tenon
