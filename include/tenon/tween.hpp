// Tweens, which change a number, a vector, a colour or a rotation smoothly over time.
//
//     start(tenon::tween(angle, 90, 0.5F, tenon::Ease::out_cubic));
//     start(tenon::tween_scale(entity(), tenon::Vec3{1.2F}, 0.1F).ping_pong(1));
//
// A Tween only describes a change. Pass it to Plugin::start() to run it, or `co_await` it in a task.
#pragma once

#include <tenon/detail/value_type.hpp>
#include <tenon/easing.hpp>
#include <tenon/plugin.hpp>

#include <cmath>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tenon {

/// The shape of a tween's change: an Ease, or a Curve. A curve is evaluated from time 0 to time 1. Its value
/// 0 stands for the start value, and 1 for the end value.
struct Easing {
    Easing(Ease standard = Ease::linear) : ease(standard) {}

    template <class CurveType>
        requires(detail::role_of<CurveType> == ValueType::Role::curve)
    Easing(const CurveType& shape) : curve(std::make_shared<const CurveType>(shape)) {}

    Ease ease = Ease::linear;
    std::shared_ptr<const void> curve;  ///< Points to a Curve, or is null.
};

/// A value that a tween starts from or goes to: a number, a vector, a colour or a rotation.
struct TweenValue {
    TweenValue() = default;

    template <class Number>
        requires(std::is_arithmetic_v<Number> && !std::is_same_v<Number, bool>)
    TweenValue(Number number) : numbers{static_cast<double>(number)}, count(1) {}

    template <glm::length_t Length, class Number>
    TweenValue(const glm::vec<Length, Number>& vector) : count(Length) {
        for (glm::length_t index = 0; index < Length; ++index) {
            numbers[index] = static_cast<double>(vector[index]);
        }
    }

    TweenValue(const Color& color) : numbers{color.r, color.g, color.b, color.a}, count(4) {}
    TweenValue(const Quat& rotation)
        : numbers{rotation.x, rotation.y, rotation.z, rotation.w}, count(4), is_quaternion(true) {}

    /// Returns the value as a number, a vector, a Color or a Quat.
    template <class T>
    [[nodiscard]] T as() const {
        const Vec4 floats{numbers};
        if constexpr (std::is_same_v<T, Quat>) {
            return {floats.w, floats.x, floats.y, floats.z};
        } else if constexpr (std::is_same_v<T, Color>) {
            return {floats.x, floats.y, floats.z, floats.w};
        } else if constexpr (std::is_integral_v<T>) {
            return static_cast<T>(std::llround(numbers.x));
        } else if constexpr (std::is_floating_point_v<T>) {
            return static_cast<T>(numbers.x);
        } else {
            return T{numbers};
        }
    }

    glm::dvec4 numbers{0};
    int count = 0;
    bool is_quaternion = false;
};

namespace detail {

/// The value that a tween changes.
struct TweenTarget {
    enum class Kind : std::uint8_t { none, variable, attribute, transform, custom };

    Kind kind = Kind::none;
    void* address = nullptr;  ///< A variable. For a custom target, this and `path` only identify the value.
    const ValueType* type = nullptr;

    Entity entity{};
    TypeKey owner_type{};
    const World* world_of_system = nullptr;  ///< Set instead of `entity` if the owner is a system.
    std::string path{};                      ///< Such as "position" or "color.a".

    // These are for a custom target.
    std::function<std::optional<TweenValue>()> read{};
    std::function<void(const TweenValue&)> write{};
    bool runs_code = false;  ///< Whether `write` calls the project's code, which a hot reload may replace.

    void set_owner(const Plugin& plugin);
};

/// A single change, a pause (a change without a target), or a group of steps.
struct TweenStep {
    enum class Kind : std::uint8_t { change, sequence, parallel };
    static constexpr int endless = -1;

    Kind kind = Kind::change;
    TweenTarget target;
    std::optional<TweenValue> from;
    TweenValue to;
    bool is_relative = false;
    Easing easing;

    std::vector<TweenStep> steps;
    double seconds = 0;  ///< The length of one pass through the step.
    std::int64_t passes = 1;
    bool alternates = false;  ///< Whether every second pass runs backwards.

    [[nodiscard]] double total_seconds() const;
};

enum class TweenClock : std::uint8_t { game, real, fixed_steps };

}  // namespace detail

/// The description of one change, or of several that are combined. Each function returns a changed copy, and
/// throws std::invalid_argument if the result would make no sense.
///
/// A change reads its start value when it begins, so the changes of a sequence continue from each other.
/// Starting a tween stops any other tween of the same value. A tween also stops if one of its targets is
/// destroyed.
class [[nodiscard]] Tween {
public:
    /// The most changes and pauses that one tween can have.
    static constexpr std::size_t max_steps = 1000;

    /// Use the tween() functions instead of this constructor.
    Tween(detail::TweenTarget target, const TweenValue& to, float seconds, Easing easing);

    /// Starts the change from that value, instead of from the current one.
    Tween from(this Tween self, const TweenValue& value);
    /// Makes the end value an offset from the start value.
    Tween relative(this Tween self);

    /// Runs `next` after all of this tween.
    Tween then(this Tween self, Tween next);
    /// Runs `other` at the same time as all of this tween. The result lasts as long as the longer one.
    Tween with(this Tween self, Tween other);
    /// Adds a pause before this tween.
    Tween delay(this Tween self, float seconds);
    /// Adds a pause after this tween.
    Tween then_wait(this Tween self, float seconds);

    /// Runs this tween `count` times, each time from its start values. Without a count, it never ends.
    Tween loop(this Tween self, std::optional<int> count = {});
    /// Runs this tween forwards and then backwards, `count` times. Without a count, it never ends.
    Tween ping_pong(this Tween self, std::optional<int> count = {});

    /// Makes the tween ignore pauses and the time scale, as a menu needs.
    Tween real_time(this Tween self);
    /// Advances the tween in fixed steps instead of in frames. Use this to move a kinematic body.
    Tween in_fixed_steps(this Tween self);

private:
    friend class Tweens;

    Tween combined(this Tween self, detail::TweenStep::Kind kind, Tween other);
    Tween repeated(this Tween self, std::optional<int> count, bool alternates);
    void count_steps(std::size_t added);
    void use_clock(detail::TweenClock clock);

    detail::TweenStep root_;
    detail::TweenClock clock_ = detail::TweenClock::game;
    std::size_t step_count_ = 1;
};

/// Returns a tween of a variable: a number, a vector, a Color or a Quat. It is usually a member of a
/// component, or a local variable of the task that waits for the tween. Any other variable must outlive the
/// tween.
template <class T>
    requires std::constructible_from<TweenValue, T>
Tween tween(T& variable, const std::type_identity_t<T>& to, float seconds, Easing easing = {}) {
    return {{.kind = detail::TweenTarget::Kind::variable, .address = &variable, .type = &value_type<T>()},
            to,
            seconds,
            std::move(easing)};
}

/// Returns a tween of a component's attribute or of a system's setting, by name. The name can select a member
/// of a struct or a part of a vector, as in "color.a".
Tween tween(const Plugin& plugin, std::string_view attribute, const TweenValue& to, float seconds,
            Easing easing = {});

/// Returns a tween of the entity's "position", "rotation", "scale", "world_position" or "world_rotation", or
/// of one part of it, such as "position.y".
Tween tween(Entity entity, std::string_view property, const TweenValue& to, float seconds,
            Easing easing = {});

/// Returns a tween that passes each value to `set(const T&)`, for something that is not a variable:
///
///     tenon::tween_with(1.0F, 0.0F, 2, [this](float volume) { world().audio().set_volume("music", volume);
///     })
template <class T, std::invocable<const T&> Set>
    requires std::constructible_from<TweenValue, T>
Tween tween_with(const T& from, const std::type_identity_t<T>& to, float seconds, Set set,
                 Easing easing = {}) {
    return {{.kind = detail::TweenTarget::Kind::custom,
             .read = [from] { return TweenValue{from}; },
             .write = [set = std::move(set)](const TweenValue& value) mutable { set(value.as<T>()); },
             .runs_code = true},
            to,
            seconds,
            std::move(easing)};
}

/// Returns a tween of the entity's local position.
inline Tween tween_position(Entity entity, const Vec3& to, float seconds, Easing easing = {}) {
    return tween(entity, "position", to, seconds, std::move(easing));
}

/// Returns a tween of the entity's Euler angles, in degrees. It can turn by more than a full circle.
inline Tween tween_angles(Entity entity, const Vec3& to, float seconds, Easing easing = {}) {
    return tween(entity, "rotation", to, seconds, std::move(easing));
}

/// Returns a tween of the entity's local rotation, which turns the shortest way.
inline Tween tween_rotation(Entity entity, const Quat& to, float seconds, Easing easing = {}) {
    return tween(entity, "rotation", to, seconds, std::move(easing));
}

/// Returns a tween of the entity's scale.
inline Tween tween_scale(Entity entity, const Vec3& to, float seconds, Easing easing = {}) {
    return tween(entity, "scale", to, seconds, std::move(easing));
}

}  // namespace tenon
