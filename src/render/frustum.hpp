// The space that a projection shows, for leaving out what lies beyond it.
#pragma once

#include "assets/bounds.hpp"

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
        const Vec4 center{bounds.center(), 1};
        const Vec3 half = bounds.size() / 2.0F;
        return std::ranges::all_of(planes_, [&](const Vec4& plane) {
            return glm::dot(plane, center) + glm::dot(glm::abs(Vec3{plane}), half) >= 0;
        });
    }

private:
    std::array<Vec4, 6> planes_;  // Facing inwards.
};

}  // namespace tenon
