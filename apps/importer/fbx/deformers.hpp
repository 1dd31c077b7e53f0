// Reads the skin and blend shape data of an FBX model that Assimp drops.
#pragma once

#include "importer/fbx/objects.hpp"

#include <map>
#include <optional>

namespace tenon::fbx {

struct Binding {
    const Record* bone = nullptr;

    /// Transforms from the space of the model's node to the bone's space, at bind time. Assimp uses the
    /// node's current transform instead.
    std::optional<Mat4> node_to_bone;
};

/// Returns the model's skin bindings, keyed by bone name.
[[nodiscard]] std::map<std::string, Binding> bindings_of(const Objects& objects, const Record& model);

struct BlendShape {
    std::string name;  ///< The name that the artist sees.
    float weight = 0;  ///< The weight in the rest pose.

    /// The names that Assimp may give this shape. Its choice depends on how many materials the mesh has.
    std::vector<std::string> assimp_names;
};

/// Returns the model's blend shapes in file order. For a shape with in-between targets, only the full target
/// is returned.
[[nodiscard]] std::vector<BlendShape> blend_shapes_of(const Objects& objects, const Record& model);

}  // namespace tenon::fbx
