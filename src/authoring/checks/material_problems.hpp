// Finds materials and shader parameters that do not suit the component that uses them.
#pragma once

#include "document/json/value.hpp"

#include <string>
#include <vector>

namespace tenon {

class ArtCheck;

/// `renderer` holds the stored values of a MeshRenderer.
[[nodiscard]] std::vector<std::string> mesh_material_problems(const Value& renderer, ArtCheck& art);

/// `effects` is the stored list of a Camera or an Environment.
[[nodiscard]] std::vector<std::string> post_effect_problems(const Value& effects, ArtCheck& art);

}  // namespace tenon
