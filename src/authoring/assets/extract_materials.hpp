// Turns the materials inside a model into .material files that can be edited.
#pragma once

#include "assets/asset_library.hpp"
#include "base/log.hpp"

#include <tenon/components/mesh_renderer.hpp>

namespace tenon {

/// Writes each material that the model's import settings do not replace yet, with the textures that it needs,
/// into `materials/` beside the model. No file is overwritten. The models of a kit share their materials: a
/// file that has the same content is used, and so is one that replaces the same material in a model beside
/// it.
///
/// Returns the new value of the `materials` import setting. Warns about what a material file cannot hold.
[[nodiscard]] Result<std::vector<MaterialReplacement>>
extract_materials(AssetLibrary& assets, const std::filesystem::path& model, Log& log);

}  // namespace tenon
