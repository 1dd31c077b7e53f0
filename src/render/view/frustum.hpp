// The volume that a projection shows, for frustum culling.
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

    /// A conservative test: always true for a visible box, but may be true for a box just outside a corner.
    [[nodiscard]] bool touches(const Bounds& bounds) const {
        return touches(bounds.center(), bounds.size() / 2.0F);
    }

    /// The same test for a box given by its centre and its half size.
    [[nodiscard]] bool touches(const Vec3& center, const Vec3& reach) const {
        return std::ranges::all_of(planes_, [&](const Vec4& plane) {
            return glm::dot(Vec3{plane}, center) + plane.w + glm::dot(glm::abs(Vec3{plane}), reach) >= 0;
        });
    }

private:
    std::array<Vec4, 6> planes_;  // The normals point inwards.
};

}  // namespace tenon
