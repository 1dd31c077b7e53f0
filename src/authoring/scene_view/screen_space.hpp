// Between the world and a view's picture. In this folder a pixel is whatever the view's size counts, so a
// view of the widget's own size makes handles and distances right at any display scale.
#pragma once

#include "render/view/view.hpp"

#include <vector>

namespace tenon {

/// A rectangle of the picture, between any two opposite corners.
struct ScreenBox {
    Vec2 from{0};
    Vec2 to{0};

    [[nodiscard]] bool contains(const Vec2& pixel) const;
};

/// A projection that shows only that part of the picture.
[[nodiscard]] Mat4 world_to_clip_within(const View& view, const ScreenBox& box);

/// How long a pixel is at the depth of `point`.
[[nodiscard]] float metres_per_pixel(const View& view, const Vec3& point);

/// The camera's right, up and back, in the world.
[[nodiscard]] glm::mat3 camera_axes(const View& view);

/// The unit vector from `point` along its line of sight to the camera.
[[nodiscard]] Vec3 towards_camera(const View& view, const Vec3& point);

/// As View::to_screen, but empty also for what is nearer than the near plane, or not finite.
[[nodiscard]] std::optional<Vec2> project(const View& view, const Vec3& point);

/// What lies beyond the near plane of a straight line.
[[nodiscard]] std::optional<std::pair<Vec2, Vec2>> project(const View& view, Vec3 from, Vec3 to);

/// Empty if the plane is behind the ray or all but parallel to it.
[[nodiscard]] std::optional<Vec3> meet_plane(const Ray& ray, const Vec3& point, const Vec3& normal);

/// `count` + 1 points, the last of which is the first. `u` and `v` are radii at a right angle.
[[nodiscard]] std::vector<Vec3> circle(const Vec3& centre, const Vec3& u, const Vec3& v, int count = 96);

}  // namespace tenon
