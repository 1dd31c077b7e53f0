#include "editor/scene_view/orbit_camera.hpp"

#include <algorithm>

namespace tenon::editor {

View OrbitCamera::view(PixelSize size) const {
    return perspective_view(pivot_ + rotation() * Vec3{0, 0, distance_}, rotation(), lens(), size);
}

void OrbitCamera::adopt(const View& other, float pivot_distance) {
    const Vec3 angles = to_euler_angles(glm::inverse(glm::quat_cast(other.world_to_camera)));
    pitch_ = angles.x;
    yaw_ = angles.y;
    set_distance(pivot_distance);
    pivot_ = other.position() - rotation() * Vec3{0, 0, distance_};
}

void OrbitCamera::orbit(const Vec2& degrees) {
    yaw_ -= degrees.x;
    pitch_ = std::clamp(pitch_ - degrees.y, -90.0F, 90.0F);
}

void OrbitCamera::pan(const Vec2& shares) {
    const float height = 2 * distance_ * std::tan(glm::radians(lens().field_of_view) / 2);
    pivot_ += rotation() * Vec3{-shares.x, shares.y, 0} * height;
}

void OrbitCamera::zoom(float steps) {
    set_distance(distance_ * std::pow(0.85F, steps));
}

void OrbitCamera::frame(const Bounds& bounds, PixelSize size) {
    pivot_ = bounds.center();
    set_distance(framing_distance(bounds, lens(), size));
}

Lens OrbitCamera::lens() const {
    return {
        .field_of_view = 50, .near_plane = distance_ / 100, .far_plane = std::max(1000.0F, distance_ * 100)};
}

void OrbitCamera::set_distance(float distance) {
    distance_ = std::clamp(distance, 0.05F, 1e5F);
}

}  // namespace tenon::editor
