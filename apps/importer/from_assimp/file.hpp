// Opens an OBJ or FBX file through Assimp, and records which other files Assimp reads.
#pragma once

#include "assets/import/model_sources.hpp"

#include <assimp/scene.h>

#include <memory>

namespace tenon {

/// Returns a scene whose faces are triangles, points or lines, and whose indices have been validated.
[[nodiscard]] Result<std::unique_ptr<const aiScene>> read_assimp_scene(ModelSources& sources);

}  // namespace tenon
