// Turns Assimp's animations into clips, whose keys all interpolate linearly.
#pragma once

#include "assets/models/clip.hpp"

#include <assimp/scene.h>

namespace tenon {

/// Lengths are multiplied by `scale`.
[[nodiscard]] std::vector<Clip> import_clips(const aiScene& scene, float scale);

}  // namespace tenon
