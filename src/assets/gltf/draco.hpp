// How the glTF reader has Draco data decoded. Only the importer program links the library.
#pragma once

#include "assets/gltf/accessor.hpp"

#include <functional>

namespace tenon::gltf {

struct DracoMesh {
    std::vector<std::uint32_t> indices;
    std::map<std::size_t, Elements<float>> attributes;  ///< By their ids. Integers are not normalized.
};

/// Empty if the data is damaged.
using DracoDecoder = std::function<std::optional<DracoMesh>(std::string_view bytes)>;

}  // namespace tenon::gltf
