// Axis-aligned bounding boxes.
#pragma once

#include <tenon/math.hpp>

#include <limits>

namespace tenon {

/// An axis-aligned bounding box. It starts empty, and grows to contain the points and boxes that are added.
struct Bounds {
    Vec3 min{std::numeric_limits<float>::infinity()};
    Vec3 max{-std::numeric_limits<float>::infinity()};

    bool operator==(const Bounds&) const = default;

    [[nodiscard]] bool empty() const { return min.x > max.x; }
    [[nodiscard]] Vec3 center() const { return (min + max) / 2.0F; }
    [[nodiscard]] Vec3 size() const { return max - min; }

    void add(const Vec3& point) { add(Bounds{.min = point, .max = point}); }

    void add(const Bounds& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    /// Returns the smallest axis-aligned box that contains this box after an affine transformation.
    [[nodiscard]] Bounds transformed(const Mat4& matrix) const {
        if (empty()) {
            return {};
        }
        const Vec3 middle{matrix * Vec4{center(), 1}};
        const Vec3 half = size() / 2.0F;
        const Vec3 reach{glm::abs(matrix[0]) * half.x + glm::abs(matrix[1]) * half.y +
                         glm::abs(matrix[2]) * half.z};
        return {.min = middle - reach, .max = middle + reach};
    }
};

}  // namespace tenon
