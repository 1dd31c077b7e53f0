// Writes what an entity draws as a glTF file, for an artist to model over.
#pragma once

#include <tenon/world.hpp>

#include <string>

namespace tenon::level_tools {

/// Returns the bytes of a .glb file with a node for each mesh at or below `top`, or nothing if there is none.
/// The meshes are in the space of `top`, so that a model made from them lines up when it replaces `top`.
[[nodiscard]] std::optional<std::string> to_glb(const World& world, Entity top);

}  // namespace tenon::level_tools
