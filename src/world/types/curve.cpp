#include <tenon/curve.hpp>

#include <algorithm>
#include <cmath>

namespace tenon {
namespace {

template <class Key>
struct NeighbourKeys {
    const Key* before = nullptr;
    const Key* after = nullptr;
};

/// Returns the nearest key on each side of a time. Keys with the same time are taken in list order. `self`,
/// if given, is the key at that time, and is not its own neighbour.
template <class Key>
NeighbourKeys<Key> neighbour_keys(const std::vector<Key>& keys, float time, const Key* self = nullptr) {
    NeighbourKeys<Key> found;
    for (const Key& key : keys) {
        if (&key == self) {
            continue;
        }
        if (key.time < time || (key.time == time && (self == nullptr || &key < self))) {
            found.before = found.before == nullptr || key.time >= found.before->time ? &key : found.before;
        } else if (found.after == nullptr || key.time < found.after->time) {
            found.after = &key;
        }
    }
    return found;
}

std::optional<float> slope_between(const CurveKey* from, const CurveKey* to) {
    if (from == nullptr || to == nullptr || from->time == to->time) {
        return std::nullopt;
    }
    return (to->value - from->value) / (to->time - from->time);
}

float wrapped_time(const Curve& curve, float time) {
    if (curve.wrap == Curve::Wrap::clamp) {
        return time;
    }
    const auto [first, last] = std::ranges::minmax_element(curve.keys, {}, &CurveKey::time);
    const float length = last->time - first->time;
    if (length <= 0 || (time >= first->time && time <= last->time)) {
        return time;
    }
    const float period = curve.wrap == Curve::Wrap::loop ? length : 2 * length;
    const float offset = glm::mod(time - first->time, period);
    return first->time + (offset <= length ? offset : period - offset);
}

}  // namespace

void CurveKey::describe(Description<CurveKey>& type) {
    type.attribute(&CurveKey::interpolation).tooltip("How the curve goes from this key to the next one.");
    type.attribute(&CurveKey::in_slope).tooltip("The slope before the key. Automatic if it is not set.");
    type.attribute(&CurveKey::out_slope).tooltip("The slope after the key. Automatic if it is not set.");
}

void Curve::describe(Description<Curve>& type) {
    type.attribute(&Curve::wrap).tooltip("What the curve does before its first key and after its last one.");
}

Curve Curve::linear(float from, float to) {
    return {.keys = {{.time = 0, .value = from}, {.time = 1, .value = to}}};
}

float Curve::automatic_slope(std::size_t index) const {
    const CurveKey& key = keys.at(index);
    const auto [before, after] = neighbour_keys(keys, key.time, &key);
    const std::optional<float> left = slope_between(before, &key);
    const std::optional<float> right = slope_between(&key, after);
    if (!left || !right) {
        return left.value_or(right.value_or(0));
    }
    // The harmonic mean is at most twice the smaller slope, which keeps each segment monotonic.
    return *left * *right > 0 ? 2 / ((1 / *left) + (1 / *right)) : 0;
}

float Curve::evaluate(float time) const {
    if (keys.empty()) {
        return 0;
    }
    time = wrapped_time(*this, time);
    const auto [from, to] = neighbour_keys(keys, time);
    if (from == nullptr || to == nullptr || from->interpolation == CurveKey::Interpolation::constant) {
        return (from != nullptr ? from : to)->value;
    }
    const float length = to->time - from->time;
    const float share = (time - from->time) / length;
    const float straight = std::lerp(from->value, to->value, share);
    if (from->interpolation == CurveKey::Interpolation::linear) {
        return straight;
    }
    // A cubic Hermite segment, written as its distance from the straight line.
    const auto bend_at = [&](const CurveKey* key, const std::optional<float>& given) {
        const float slope = given ? *given : automatic_slope(static_cast<std::size_t>(key - keys.data()));
        return (slope * length) - (to->value - from->value);
    };
    const float rest = 1 - share;
    return straight +
           (share * rest * ((rest * bend_at(from, from->out_slope)) - (share * bend_at(to, to->in_slope))));
}

void GradientKey::describe(Description<GradientKey>& type) {
    type.attribute(&GradientKey::time).range(0, 1);
}

Gradient Gradient::linear(const Color& from, const Color& to) {
    return {.keys = {{.time = 0, .color = from}, {.time = 1, .color = to}}};
}

Color Gradient::evaluate(float time) const {
    if (keys.empty()) {
        return {};
    }
    const auto [from, to] = neighbour_keys(keys, time);
    if (from == nullptr || to == nullptr || interpolation == Interpolation::constant) {
        return (from != nullptr ? from : to)->color;
    }
    const float share = (time - from->time) / (to->time - from->time);
    const auto blend = [&](float Color::* channel) {
        return std::lerp(from->color.*channel, to->color.*channel, share);
    };
    return {.r = blend(&Color::r), .g = blend(&Color::g), .b = blend(&Color::b), .a = blend(&Color::a)};
}

}  // namespace tenon
