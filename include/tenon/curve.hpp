// A number or a colour that changes over time, for use as an attribute. The Inspector has an editor for each.
// tenon.hpp does not include this header.
//
//     tenon::Curve height{.keys = {{.time = 0, .value = 0}, {.time = 0.5F, .value = 2}, {.time = 1}}};
//     float now = height.evaluate(0.25F);
#pragma once

#include <tenon/attributes.hpp>

#include <optional>
#include <vector>

namespace tenon {

/// A keyframe of a Curve.
struct CurveKey {
    enum class Interpolation : std::uint8_t { smooth, linear, constant };

    float time = 0;
    float value = 0;
    Interpolation interpolation = Interpolation::smooth;  ///< Applies from this key to the next one.

    // The change of value per unit of time, before and after the key. An empty slope is chosen automatically,
    // so that the curve never overshoots its keys.
    std::optional<float> in_slope{};
    std::optional<float> out_slope{};

    TENON_ATTRIBUTES(time, value, interpolation, in_slope, out_slope)
    static void describe(Description<CurveKey>& type);

    bool operator==(const CurveKey&) const = default;
};

/// A number that changes over time, defined by keyframes.
struct Curve {
    /// What the curve does before its first key and after its last one.
    enum class Wrap : std::uint8_t { clamp, loop, ping_pong };

    std::vector<CurveKey> keys{};  ///< In any order. Two keys with the same time make a jump.
    Wrap wrap = Wrap::clamp;

    TENON_ATTRIBUTES(keys, wrap)
    static void describe(Description<Curve>& type);

    /// Returns a straight line from `from` at time 0 to `to` at time 1.
    [[nodiscard]] static Curve linear(float from, float to);

    /// Returns the value at that time, or 0 if there are no keys. The cost is proportional to the number of
    /// keys.
    [[nodiscard]] float evaluate(float time) const;

    /// Returns the slope that the key at that index uses if its `in_slope` or `out_slope` is empty.
    [[nodiscard]] float automatic_slope(std::size_t index) const;

    bool operator==(const Curve&) const = default;
};

/// A colour stop of a Gradient.
struct GradientKey {
    float time = 0;  ///< From 0 to 1.
    Color color{};

    TENON_ATTRIBUTES(time, color)
    static void describe(Description<GradientKey>& type);

    bool operator==(const GradientKey&) const = default;
};

/// A colour that changes over time, from 0 to 1.
struct Gradient {
    enum class Interpolation : std::uint8_t { linear, constant };

    std::vector<GradientKey> keys{};  ///< In any order.
    Interpolation interpolation = Interpolation::linear;

    TENON_ATTRIBUTES(keys, interpolation)

    /// Returns a blend from `from` at time 0 to `to` at time 1.
    [[nodiscard]] static Gradient linear(const Color& from, const Color& to);

    /// Returns the colour at that time, or white if there are no keys. Channels are blended in sRGB, as they
    /// are stored.
    [[nodiscard]] Color evaluate(float time) const;

    bool operator==(const Gradient&) const = default;
};

template <>
inline constexpr ValueType::Role detail::role_of<Curve> = ValueType::Role::curve;

template <>
inline constexpr ValueType::Role detail::role_of<Gradient> = ValueType::Role::gradient;

}  // namespace tenon
