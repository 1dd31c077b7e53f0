// Light adds up in linear values, while people pick colours in sRGB.
#pragma once

#include <tenon/math.hpp>

namespace tenon {

/// Channels are brought into range first. Alpha is linear already.
[[nodiscard]] inline Vec4 to_linear(const Color& color) {
    const auto limited = [](float channel) { return channel > 0 ? glm::min(channel, 1.0F) : 0.0F; };
    const auto decoded = [&](float channel) {
        const float value = limited(channel);
        if (value == 1) {
            return value;  // White is the usual tint, and pow is slow.
        }
        return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
    };
    return {decoded(color.r), decoded(color.g), decoded(color.b), limited(color.a)};
}

}  // namespace tenon
