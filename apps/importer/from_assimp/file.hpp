// Opens an OBJ or FBX file through Assimp, and records which other files that reads.
#pragma once

#include "assets/import/model_sources.hpp"

#include <assimp/scene.h>

#include <memory>

namespace tenon {

/// Its faces are triangles, points or lines, and its indices have been checked.
[[nodiscard]] Result<std::unique_ptr<const aiScene>> read_assimp_scene(ModelSources& sources);

}  // namespace tenon
