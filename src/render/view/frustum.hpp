// The space that a projection shows, for leaving out what lies beyond it.
#pragma once

#include <tenon/bounds.hpp>

#include <algorithm>
#include <array>

namespace tenon {

class Frustum {
public:
    explicit Frustum(const Mat4& world_to_clip) {
        const Mat4 rows = glm::transpose(world_to_clip);
        planes_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1],
                   rows[3] - rows[1], rows[3] + rows[2], rows[3] - rows[2]};
    }

    /// Never false for a box that shows, though it may be true for one just outside a corner.
    [[nodiscard]] bool touches(const Bounds& bounds) const {
        return touches(bounds.center(), bounds.size() / 2.0F);
    }

    /// The same, for a box that reaches that far from its centre along each axis.
    [[nodiscard]] bool touches(const Vec3& center, const Vec3& reach) const {
        return std::ranges::all_of(planes_, [&](const Vec4& plane) {
            return glm::dot(Vec3{plane}, center) + plane.w + glm::dot(glm::abs(Vec3{plane}), reach) >= 0;
        });
    }

private:
    std::array<Vec4, 6> planes_;  // Facing inwards.
};

}  // namespace tenon
