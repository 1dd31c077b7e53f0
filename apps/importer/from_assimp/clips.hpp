// Converts Assimp's animations to clips.
#pragma once

#include "assets/import/imported_model.hpp"

#include <assimp/scene.h>

#include <map>

namespace tenon {

/// A node that an animation can refer to by name.
struct AnimatedNode {
    int index = 0;
    /// The names of the morph targets, in Assimp's order. A target that was not imported has an empty name.
    std::vector<std::string> morph_targets;
};

[[nodiscard]] ImportedClip convert_clip(const aiAnimation& source,
                                        const std::map<std::string, AnimatedNode>& nodes);

}  // namespace tenon
