#include "render/view/view.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace tenon {
namespace {

Vec2 to_vec2(PixelSize size) {
    return glm::max(Vec2(size.width, size.height), Vec2{1});
}

float aspect_of(PixelSize size) {
    return to_vec2(size).x / to_vec2(size).y;
}

/// Clamps the lens to valid values. Unlike min and max, fmin and fmax also replace NaN.
Lens usable(const Lens& lens) {
    const float near_plane = std::fmin(std::fmax(lens.near_plane, 1e-4F), 1e9F);
    return {
        .field_of_view = std::fmin(std::fmax(lens.field_of_view, 0.01F), 179.0F),
        .near_plane = near_plane,
        .far_plane = std::fmin(std::fmax(lens.far_plane, near_plane * 1.01F), 1e10F),
        .orthographic_height = lens.orthographic_height.transform(
            [](float height) { return std::fmin(std::fmax(height, 1e-4F), 1e9F); }),
    };
}

/// Works like framing_distance(), but fits more tightly because the camera's direction is known.
float fitting_distance(const Bounds& bounds, const Quat& rotation, const Lens& lens, PixelSize size) {
    constexpr float filled_share = 0.9F;
    const Vec2 slopes =
        filled_share * std::tan(glm::radians(lens.field_of_view) / 2) * Vec2{aspect_of(size), 1};
    float distance = 0.01F;
    for (int index = 0; index < 8; ++index) {
        const Vec3 side = Vec3(index % 2, index / 2 % 2, index / 4) - 0.5F;
        const Vec3 corner = glm::inverse(rotation) * (side * bounds.size());
        const Vec2 needed = glm::abs(Vec2{corner}) / slopes;
        distance = std::max(distance, corner.z + std::max(needed.x, needed.y));
    }
    return distance;
}

}  // namespace

Vec3 View::position() const {
    return Vec3{glm::inverse(world_to_camera)[3]};
}

Ray View::ray_through(const Vec2& pixel) const {
    const Vec2 clip = (pixel / to_vec2(size) * 2.0F - 1.0F) * Vec2{1, -1};
    // Compute the direction in camera space, so that a position far from the origin loses no precision.
    const Mat4 clip_to_camera = glm::inverse(projection);
    const auto point_at = [&](float depth) {
        const Vec4 point = clip_to_camera * Vec4{clip, depth, 1};
        return point / point.w;
    };
    const Mat4 camera_to_world = glm::inverse(world_to_camera);
    return {
        .origin = Vec3{camera_to_world * point_at(-1)},
        .direction = glm::normalize(Vec3{camera_to_world * (point_at(0) - point_at(-1))}),
    };
}

std::optional<Vec2> View::to_screen(const Vec3& point) const {
    const Vec4 seen = world_to_camera * Vec4{point, 1};
    if (seen.z >= 0) {
        return std::nullopt;
    }
    const Vec4 clip = projection * seen;
    return (Vec2{clip.x, -clip.y} / clip.w + 1.0F) / 2.0F * to_vec2(size);
}

View view_through(const Vec3& position, const Quat& rotation, const Lens& lens, PixelSize size) {
    const auto [field_of_view, near_plane, far_plane, height] = usable(lens);
    const Vec2 half = Vec2{aspect_of(size), 1} * height.value_or(0) / 2.0F;
    return {
        .world_to_camera = glm::translate(glm::mat4_cast(glm::inverse(rotation)), -position),
        .projection =
            height ? glm::ortho(-half.x, half.x, -half.y, half.y, near_plane, far_plane)
                   : glm::perspective(glm::radians(field_of_view), aspect_of(size), near_plane, far_plane),
        .size = size,
    };
}

float framing_distance(const Bounds& bounds, const Lens& lens, PixelSize size) {
    const float radius = bounds.empty() ? 0 : glm::length(bounds.size()) / 2;
    const float slope =
        std::tan(glm::radians(usable(lens).field_of_view) / 2) * std::min(aspect_of(size), 1.0F);
    return std::max(radius, 0.01F) / std::sin(std::atan(slope));
}

View framing_view(Bounds bounds, PixelSize size) {
    if (bounds.empty()) {
        bounds = {.min = Vec3{-2}, .max = Vec3{2}};
    }
    Lens lens{.field_of_view = 50};
    const Quat rotation = from_euler_angles({-20, 30, 0});
    const float distance = fitting_distance(bounds, rotation, lens, size);
    lens.near_plane = distance / 200;
    lens.far_plane = distance * 50;
    return view_through(bounds.center() + rotation * Vec3{0, 0, distance}, rotation, lens, size);
}

}  // namespace tenon
