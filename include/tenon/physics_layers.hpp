// Collision layers sort bodies into groups. A project chooses which layers collide, and a query chooses which
// layers it can hit.
#pragma once

#include <array>
#include <cstdint>

namespace tenon {

inline constexpr int layer_count = 32;

/// A set of layers, with a bit for each: `layer_bit(1) | layer_bit(4)`, or `~layer_bit(2)`.
using LayerMask = std::uint32_t;

inline constexpr LayerMask all_layers = ~LayerMask{0};

/// Returns true if the number is a valid layer, from 0 to 31.
[[nodiscard]] constexpr bool is_layer(int layer) {
    return layer >= 0 && layer < layer_count;
}

/// Returns the mask that contains only that layer, or an empty mask if the number is not a valid layer.
[[nodiscard]] constexpr LayerMask layer_bit(int layer) {
    return is_layer(layer) ? LayerMask{1} << static_cast<unsigned>(layer) : 0;
}

/// The collision matrix, which says which layers collide. It is always symmetric. Initially, all layers
/// collide.
class LayerMatrix {
public:
    /// Returns the layers that collide with that layer.
    [[nodiscard]] constexpr LayerMask row(int layer) const {
        return is_layer(layer) ? ~apart_[static_cast<unsigned>(layer)] : 0;
    }

    [[nodiscard]] constexpr bool collide(int one, int other) const {
        return (row(one) & layer_bit(other)) != 0;
    }

    constexpr void set(int one, int other, bool colliding) {
        if (is_layer(one) && is_layer(other) && collide(one, other) != colliding) {
            apart_[static_cast<unsigned>(one)] ^= layer_bit(other);
            apart_[static_cast<unsigned>(other)] ^= one != other ? layer_bit(one) : 0;
        }
    }

    bool operator==(const LayerMatrix&) const = default;

private:
    std::array<LayerMask, layer_count> apart_{};
};

}  // namespace tenon
