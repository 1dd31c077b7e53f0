#pragma once

#include "assets/gltf/draco.hpp"

namespace tenon {

/// Empty if the data is damaged.
[[nodiscard]] std::optional<gltf::DracoMesh> decode_draco(std::string_view bytes);

}  // namespace tenon
