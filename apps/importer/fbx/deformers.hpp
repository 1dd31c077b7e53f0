// What Assimp loses of an FBX model's skin and blend shapes.
#pragma once

#include "importer/fbx/objects.hpp"

#include <map>
#include <optional>

namespace tenon::fbx {

struct Binding {
    const Record* bone = nullptr;

    /// From the space of the model's node to the bone's, when they were bound. Assimp takes the node's place
    /// now.
    std::optional<Mat4> node_to_bone;
};

/// By the bones' names.
[[nodiscard]] std::map<std::string, Binding> bindings_of(const Objects& objects, const Record& model);

struct BlendShape {
    std::string name;  ///< As the artist knows it.
    float weight = 0;  ///< At rest.

    /// Assimp names it in one of these ways, depending on how many materials the mesh has.
    std::vector<std::string> assimp_names;
};

/// In the file's order. Of a shape with in-between steps, this has the full one.
[[nodiscard]] std::vector<BlendShape> blend_shapes_of(const Objects& objects, const Record& model);

}  // namespace tenon::fbx
