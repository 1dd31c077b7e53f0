// Assigns images to imported materials, and converts other types of map to the maps of glTF's
// metallic-roughness model.
#pragma once

#include "assets/import/imported_model.hpp"

namespace tenon {

/// `images` has one image for each of the model's textures.
void load_material_textures(ImportedModel& model, std::span<const std::shared_ptr<const Image>> images);

}  // namespace tenon
