// Render layers, with which a camera leaves some things out of its picture.
#pragma once

#include <cstdint>

namespace tenon {

/// The render layer of a mesh or an effect. See Camera::hidden_layers and Camera::overlay_layer.
// clang-format off
enum class RenderLayer : std::uint8_t {
    main, layer_1, layer_2, layer_3, layer_4, layer_5, layer_6, layer_7,
    layer_8, layer_9, layer_10, layer_11, layer_12, layer_13, layer_14, layer_15,
};
// clang-format on

}  // namespace tenon
