// Converts between linear colour, which lighting needs, and sRGB, in which people pick colours.
#pragma once

#include <tenon/math.hpp>

#include <array>

namespace tenon {

/// Clamps the value to the range from 0 to 1. NaN becomes 0.
[[nodiscard]] inline float saturated(float channel) {
    return channel > 0 ? glm::min(channel, 1.0F) : 0.0F;
}

/// Converts from sRGB to linear, after clamping each channel. Alpha is already linear.
[[nodiscard]] inline Vec4 to_linear(const Color& color) {
    const auto decoded = [](float channel) {
        const float value = saturated(channel);
        if (value == 1) {
            return value;  // White is the usual tint, and pow is slow.
        }
        return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
    };
    return {decoded(color.r), decoded(color.g), decoded(color.b), saturated(color.a)};
}

[[nodiscard]] inline float to_srgb(float linear) {
    const float value = saturated(linear);
    return value <= 0.0031308F ? value * 12.92F : (1.055F * std::pow(value, 1 / 2.4F)) - 0.055F;
}

/// Returns a table with the linear value of each sRGB byte.
[[nodiscard]] inline const std::array<float, 256>& linear_levels() {
    static const std::array<float, 256> levels = [] {
        std::array<float, 256> made{};
        for (std::size_t level = 0; level < made.size(); ++level) {
            made[level] = to_linear({.r = static_cast<float>(level) / 255}).r;
        }
        return made;
    }();
    return levels;
}

[[nodiscard]] inline Color to_color(const Vec4& linear) {
    return {to_srgb(linear.r), to_srgb(linear.g), to_srgb(linear.b), saturated(linear.a)};
}

/// Maps the range from 0 to 1 onto the range from 0 to 255.
[[nodiscard]] inline std::uint8_t to_byte(float channel) {
    return static_cast<std::uint8_t>(std::lround(255 * saturated(channel)));
}

[[nodiscard]] inline float luminance(const Vec3& linear) {
    return glm::dot(linear, Vec3{0.2126F, 0.7152F, 0.0722F});
}

}  // namespace tenon
