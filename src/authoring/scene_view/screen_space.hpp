// Conversions between world space and screen space. In this folder, a pixel is the unit of the view's size.
// So a view with the widget's own size gives correct handles and distances at any display scale.
#pragma once

#include "render/view/view.hpp"

#include <vector>

namespace tenon {

/// A rectangle on screen, given by any two opposite corners.
struct ScreenBox {
    Vec2 from{0};
    Vec2 to{0};

    [[nodiscard]] bool contains(const Vec2& pixel) const;
};

/// Returns a world-to-clip matrix that shows only the part of the view inside `box`.
[[nodiscard]] Mat4 world_to_clip_within(const View& view, const ScreenBox& box);

/// Returns the size of a pixel at the depth of `point`.
[[nodiscard]] float metres_per_pixel(const View& view, const Vec3& point);

/// Returns the camera's right, up and back vectors in world space.
[[nodiscard]] glm::mat3 camera_axes(const View& view);

/// Returns the unit vector from `point` towards the camera, along its line of sight.
[[nodiscard]] Vec3 towards_camera(const View& view, const Vec3& point);

/// Like View::to_screen, but also returns nothing for a point that is nearer than the near plane or is not
/// finite.
[[nodiscard]] std::optional<Vec2> project(const View& view, const Vec3& point);

/// Projects a line segment, clipped to the near plane.
[[nodiscard]] std::optional<std::pair<Vec2, Vec2>> project(const View& view, Vec3 from, Vec3 to);

/// Returns `count` + 1 points, where the last equals the first. `u` and `v` are perpendicular radii.
[[nodiscard]] std::vector<Vec3> circle(const Vec3& centre, const Vec3& u, const Vec3& v, int count = 96);

}  // namespace tenon
