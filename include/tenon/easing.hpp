// The standard easing functions, which make a change start or end gently.
#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>

namespace tenon {

/// `in` starts slowly, `out` ends slowly, and `in_out` does both. `back` and `elastic` overshoot.
// clang-format off
enum class Ease : std::uint8_t {
    linear,
    in_sine, out_sine, in_out_sine,
    in_quad, out_quad, in_out_quad,
    in_cubic, out_cubic, in_out_cubic,
    in_quart, out_quart, in_out_quart,
    in_quint, out_quint, in_out_quint,
    in_expo, out_expo, in_out_expo,
    in_circ, out_circ, in_out_circ,
    in_back, out_back, in_out_back,
    in_elastic, out_elastic, in_out_elastic,
    in_bounce, out_bounce, in_out_bounce,
};
// clang-format on

namespace detail {

/// The `in` form of each family of easings, for a time between 0 and 1. The other two forms are made from it.
struct EaseIn {
    static float sine(float t) { return 1 - std::cos(t * std::numbers::pi_v<float> / 2); }
    static float quad(float t) { return t * t; }
    static float cubic(float t) { return t * t * t; }
    static float quart(float t) { return quad(t * t); }
    static float quint(float t) { return quart(t) * t; }
    static float expo(float t) { return std::exp2(10 * (t - 1)); }
    static float circ(float t) { return 1 - std::sqrt(1 - (t * t)); }

    /// With the default strength, it overshoots by a tenth.
    static float back(float t, float strength = 1.70158F) {
        return t * t * (((strength + 1) * t) - strength);
    }

    static float elastic(float t, float period = 0.3F) {
        return expo(t) * std::cos((1 - t) * 2 * std::numbers::pi_v<float> / period);
    }

    /// Four parabolas, each a quarter as high as the next.
    static float bounce(float t) {
        const float x = (1 - t) * 2.75F;
        const auto arc = [x](float middle, float radius) {
            return (radius * radius) - ((x - middle) * (x - middle));
        };
        return x < 1      ? arc(0, 1)
               : x < 2    ? arc(1.5F, 0.5F)
               : x < 2.5F ? arc(2.25F, 0.25F)
                          : arc(2.625F, 0.125F);
    }
};

}  // namespace detail

/// Returns how far a change has come at the time `t`, which goes from 0 to 1. The result is exactly 0 up to
/// the start, and exactly 1 from the end on.
[[nodiscard, gnu::always_inline]] inline float eased(Ease ease, float t) {
    if (t <= 0 || t >= 1) {
        return t >= 1 ? 1.0F : 0.0F;
    }
    using In = detail::EaseIn;
    // Each half of an `in_out` easing is the `in` easing at half the size. The second half is mirrored.
    const auto half = [t] { return 2 * (t < 0.5F ? t : 1 - t); };
    const auto halves = [t](float value) { return t < 0.5F ? value / 2 : 1 - (value / 2); };
    // clang-format off
    switch (ease) {
    case Ease::linear:         return t;
    case Ease::in_sine:        return In::sine(t);
    case Ease::out_sine:       return 1 - In::sine(1 - t);
    case Ease::in_out_sine:    return halves(In::sine(half()));
    case Ease::in_quad:        return In::quad(t);
    case Ease::out_quad:       return 1 - In::quad(1 - t);
    case Ease::in_out_quad:    return halves(In::quad(half()));
    case Ease::in_cubic:       return In::cubic(t);
    case Ease::out_cubic:      return 1 - In::cubic(1 - t);
    case Ease::in_out_cubic:   return halves(In::cubic(half()));
    case Ease::in_quart:       return In::quart(t);
    case Ease::out_quart:      return 1 - In::quart(1 - t);
    case Ease::in_out_quart:   return halves(In::quart(half()));
    case Ease::in_quint:       return In::quint(t);
    case Ease::out_quint:      return 1 - In::quint(1 - t);
    case Ease::in_out_quint:   return halves(In::quint(half()));
    case Ease::in_expo:        return In::expo(t);
    case Ease::out_expo:       return 1 - In::expo(1 - t);
    case Ease::in_out_expo:    return halves(In::expo(half()));
    case Ease::in_circ:        return In::circ(t);
    case Ease::out_circ:       return 1 - In::circ(1 - t);
    case Ease::in_out_circ:    return halves(In::circ(half()));
    case Ease::in_back:        return In::back(t);
    case Ease::out_back:       return 1 - In::back(1 - t);
    case Ease::in_out_back:    return halves(In::back(half(), 2.5949095F));
    case Ease::in_elastic:     return In::elastic(t);
    case Ease::out_elastic:    return 1 - In::elastic(1 - t);
    case Ease::in_out_elastic: return halves(In::elastic(half(), 0.45F));
    case Ease::in_bounce:      return In::bounce(t);
    case Ease::out_bounce:     return 1 - In::bounce(1 - t);
    case Ease::in_out_bounce:  return halves(In::bounce(half()));
    }
    // clang-format on
    return t;
}

}  // namespace tenon
