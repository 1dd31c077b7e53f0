// Moving a value towards a target that may change in every frame. For a fixed target, use a tween.
#pragma once

#include <tenon/math.hpp>

#include <cmath>
#include <limits>
#include <type_traits>

namespace tenon {

/// Returns `current` moved towards `target` by at most `max_distance`, without passing it. `T` is a number, a
/// vector, or a Quat, for which the distance is in degrees.
///
///     speed = tenon::move_towards(speed, top_speed, acceleration * seconds);
template <class T>
[[nodiscard]] T move_towards(const T& current, const std::type_identity_t<T>& target, float max_distance) {
    if constexpr (std::is_same_v<T, Quat>) {
        const Quat turn = glm::conjugate(current) * target;
        const float degrees =
            glm::degrees(2 * std::atan2(glm::length(Vec3{turn.x, turn.y, turn.z}), std::abs(turn.w)));
        return degrees <= max_distance || degrees == 0 ? target
                                                       : glm::slerp(current, target, max_distance / degrees);
    } else {
        static_assert(!std::is_integral_v<T>,
                      "move_towards needs a floating-point value: write 0.0F, not 0.");
        const auto distance = glm::length(target - current);
        return distance <= max_distance || distance == 0
                   ? target
                   : current + ((target - current) / distance * decltype(distance){max_distance});
    }
}

/// Returns `current` moved towards `target` by a critically damped spring, which starts and stops gently. `T`
/// is a number or a vector. Keep `velocity` from one call to the next, starting at zero. `smooth_seconds` is
/// how far the value lags behind a steadily moving target, and `seconds` is the length of the frame. For a
/// fixed target, the motion is the same at any frame rate.
///
///     position = tenon::smooth_damp(position, goal, velocity, 0.3F, seconds);
template <class T>
[[nodiscard]] T smooth_damp(const T& current, const std::type_identity_t<T>& target, T& velocity,
                            float smooth_seconds, float seconds,
                            float max_speed = std::numeric_limits<float>::infinity()) {
    static_assert(!std::is_integral_v<T>, "smooth_damp needs a floating-point value: write 0.0F, not 0.");
    if (seconds <= 0) {
        return current;
    }
    using Number = decltype(glm::length(current));
    const float lag = std::fmax(smooth_seconds, 1e-4F);
    const Number frequency = 2 / lag;
    const T goal = tenon::move_towards(current, target, max_speed * lag);
    const T offset = current - goal;
    const T drift = (velocity + (offset * frequency)) * Number{seconds};
    const Number decay = std::exp(-frequency * seconds);
    velocity = (velocity - (drift * frequency)) * decay;
    return goal + ((offset + drift) * decay);
}

}  // namespace tenon
