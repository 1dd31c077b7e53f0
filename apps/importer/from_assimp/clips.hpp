// Turns Assimp's animations into clips.
#pragma once

#include "assets/import/imported_model.hpp"

#include <assimp/scene.h>

#include <map>

namespace tenon {

/// What an animation can refer to by a node's name.
struct AnimatedNode {
    int index = 0;
    std::vector<std::string> morph_targets;  ///< In Assimp's order. One that was left out has no name.
};

[[nodiscard]] ImportedClip convert_clip(const aiAnimation& source,
                                        const std::map<std::string, AnimatedNode>& nodes);

}  // namespace tenon
