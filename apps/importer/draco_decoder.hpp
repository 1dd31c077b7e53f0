#pragma once

#include "assets/gltf/draco.hpp"

namespace tenon {

/// Decodes a Draco-compressed mesh. Returns nullopt if the data is corrupt.
[[nodiscard]] std::optional<gltf::DracoMesh> decode_draco(std::string_view bytes);

}  // namespace tenon
