// Render layers, with which a camera leaves some things out of its picture.
#pragma once

#include <tenon/attributes.hpp>

#include <cstdint>
#include <utility>

namespace tenon {

/// The render layer of a mesh or an effect. See Camera::hidden_layers and Camera::overlay_layer.
// clang-format off
enum class RenderLayer : std::uint8_t {
    main, layer_1, layer_2, layer_3, layer_4, layer_5, layer_6, layer_7,
    layer_8, layer_9, layer_10, layer_11, layer_12, layer_13, layer_14, layer_15,
};
// clang-format on

/// A set of render layers. It is saved, inspected and scripted like a Flags attribute.
class RenderLayers {
public:
    using value_type = RenderLayer;

    [[nodiscard]] constexpr bool has(RenderLayer layer) const { return (bits_ & bit_of(layer)) != 0; }

    /// Adds the layer to the set, or removes it if `on` is false.
    constexpr void set(RenderLayer layer, bool on = true) {
        bits_ = on ? bits_ | bit_of(layer) : bits_ & ~bit_of(layer);
    }

    /// Returns the set as a number, with bit 0 for the main layer.
    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }

    constexpr bool operator==(const RenderLayers&) const = default;

private:
    static constexpr std::uint64_t bit_of(RenderLayer layer) {
        return std::uint64_t{1} << (std::to_underlying(layer) % 16U);
    }

    std::uint64_t bits_ = 0;
};

template <>
inline constexpr bool detail::is_flag_set<RenderLayers> = true;

}  // namespace tenon
