// The volume that a projection shows, for frustum culling.
#pragma once

#include <tenon/bounds.hpp>

#include <array>
#include <cmath>

namespace tenon {

class Frustum {
public:
    explicit Frustum(const Mat4& world_to_clip) {
        const Mat4 rows = glm::transpose(world_to_clip);
        for (std::size_t index = 0; index < x_.size(); ++index) {
            const Vec4& row = rows[static_cast<int>(index / 2 % 3)];
            const Vec4 plane = rows[3] + (index % 2 == 0 ? row : -row);
            x_[index] = plane.x;
            y_[index] = plane.y;
            z_[index] = plane.z;
            w_[index] = plane.w;
        }
    }

    /// Returns the volume of an axis-aligned cube.
    [[nodiscard]] static Frustum around(const Vec3& center, float reach) {
        Mat4 to_cube{1 / reach};
        to_cube[3] = Vec4{-center / reach, 1};
        return Frustum{to_cube};
    }

    /// A conservative test: always true for a visible box, but may be true for a box just outside a corner.
    [[nodiscard]] bool touches(const Bounds& bounds) const {
        return touches(bounds.center(), bounds.size() / 2.0F);
    }

    /// The same test for a box given by its centre and its half size.
    [[nodiscard]] bool touches(const Vec3& center, const Vec3& reach) const {
        unsigned is_inside = 1;
        for (std::size_t index = 0; index < x_.size(); ++index) {
            const float of_center =
                (x_[index] * center.x) + (y_[index] * center.y) + (z_[index] * center.z) + w_[index];
            const float of_reach = (std::abs(x_[index]) * reach.x) + (std::abs(y_[index]) * reach.y) +
                                   (std::abs(z_[index]) * reach.z);
            is_inside &= of_center + of_reach >= 0 ? 1U : 0U;
        }
        return is_inside != 0;
    }

    [[nodiscard]] bool contains(const Bounds& bounds) const {
        return touches(bounds.center(), -bounds.size() / 2.0F);
    }

private:
    // The six planes, whose normals point inwards. Two are repeated, so that the tests are vectorised.
    std::array<float, 8> x_{};
    std::array<float, 8> y_{};
    std::array<float, 8> z_{};
    std::array<float, 8> w_{};
};

}  // namespace tenon
