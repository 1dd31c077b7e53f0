// Converts Assimp's lights and cameras to Tenon's.
#pragma once

#include "importer/from_assimp/clips.hpp"

namespace tenon {

void add_lights_and_cameras(const aiScene& scene, const std::map<std::string, AnimatedNode>& nodes,
                            ImportedModel& model);

}  // namespace tenon
