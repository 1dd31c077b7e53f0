// Layers sort bodies into groups, so that a project can say which meet and a query can say which it sees.
#pragma once

#include <array>
#include <cstdint>

namespace tenon {

inline constexpr int layer_count = 32;

/// A set of layers, with a bit for each: `layer_bit(1) | layer_bit(4)`, or `~layer_bit(2)`.
using LayerMask = std::uint32_t;

inline constexpr LayerMask all_layers = ~LayerMask{0};

[[nodiscard]] constexpr bool is_layer(int layer) {
    return layer >= 0 && layer < layer_count;
}

/// Empty for a number that is no layer.
[[nodiscard]] constexpr LayerMask layer_bit(int layer) {
    return is_layer(layer) ? LayerMask{1} << static_cast<unsigned>(layer) : 0;
}

/// Which layers collide with which. It is always symmetric, and starts with all colliding.
class LayerMatrix {
public:
    /// The layers that this one collides with.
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
