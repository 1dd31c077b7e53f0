// The callback through which the glTF reader decodes Draco data. Only the importer program links Draco.
#pragma once

#include "assets/gltf/accessor.hpp"

#include <functional>

namespace tenon::gltf {

struct DracoMesh {
    std::vector<std::uint32_t> indices;
    /// Keyed by attribute id. Integer values are not normalized.
    std::map<std::size_t, Elements<float>> attributes;
};

/// Returns nullopt if the data is corrupt.
using DracoDecoder = std::function<std::optional<DracoMesh>(std::string_view bytes)>;

}  // namespace tenon::gltf
