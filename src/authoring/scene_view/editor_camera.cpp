#include "authoring/scene_view/editor_camera.hpp"

#include "document/codec.hpp"
#include "document/shape.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace tenon {
namespace {

constexpr float field_of_view = 50;
constexpr float nearest_pivot = 0.05F;
constexpr float farthest_pivot = 1e5F;
constexpr float edge_of_space = 1e9F;

}  // namespace

std::optional<EditorCamera> EditorCamera::from_value(const Value& value) {
    const std::optional<Vec3> pivot = decode_vec3(value["pivot"]);
    const std::optional<float> pitch = value["pitch"].as_float();
    const std::optional<float> yaw = value["yaw"].as_float();
    const std::optional<float> distance = value["distance"].as_float();
    if (!pivot || !pitch || !yaw || !distance) {
        return std::nullopt;
    }
    EditorCamera camera;
    camera.set_pivot(*pivot);
    camera.set_distance(*distance);
    camera.pitch_ = std::clamp(*pitch, -90.0F, 90.0F);
    camera.yaw_ = std::remainder(*yaw, 360.0F);
    camera.orthographic_ = value["orthographic"].as_bool() == true;
    return camera;
}

Value EditorCamera::to_value() const {
    return make_object({{"pivot", encode(pivot_)},
                        {"pitch", Value::number(pitch_)},
                        {"yaw", Value::number(yaw_)},
                        {"distance", Value::number(distance_)},
                        {"orthographic", Value::boolean(orthographic_)}});
}

View EditorCamera::view(PixelSize size) const {
    if (!orthographic_) {
        const Lens lens{.field_of_view = field_of_view,
                        .near_plane = distance_ / 100,
                        .far_plane = std::max(1000.0F, distance_ * 100)};
        return view_through(position(), rotation(), lens, size);
    }
    // Place the camera far back, so that zooming in clips nothing.
    const float depth = std::max(200.0F, distance_ * 10);
    const float aspect =
        static_cast<float>(std::max(size.width, 1)) / static_cast<float>(std::max(size.height, 1));
    const Vec2 half = Vec2{aspect, 1} * height_at_pivot() / 2.0F;
    View view = view_through(pivot_ - forward() * depth, rotation(), {}, size);
    view.projection = glm::ortho(-half.x, half.x, -half.y, half.y, 0.0F, 3 * depth);
    return view;
}

void EditorCamera::place(const Vec3& position, const Quat& rotation, float pivot_distance) {
    const Vec3 angles = to_euler_angles(rotation);
    if (is_finite(angles)) {
        pitch_ = angles.x;
        yaw_ = angles.y;
    }
    set_distance(pivot_distance);
    set_pivot(position + forward() * distance_);
}

void EditorCamera::look_from(const Vec3& side) {
    pitch_ = std::clamp(-glm::degrees(std::asin(side.y)), -90.0F, 90.0F);
    yaw_ = std::abs(side.y) < 1 ? glm::degrees(std::atan2(side.x, side.z)) : 0;
}

void EditorCamera::orbit(const Vec2& degrees) {
    yaw_ = std::remainder(yaw_ - degrees.x, 360.0F);
    pitch_ = std::clamp(pitch_ - degrees.y, -90.0F, 90.0F);
}

void EditorCamera::turn(const Vec2& degrees) {
    const Vec3 eye = position();
    orbit(degrees);
    if (!orthographic_) {  // An orthographic camera has no eye point, so it orbits instead.
        set_pivot(eye + forward() * distance_);
    }
}

void EditorCamera::pan(const Vec2& shares) {
    fly(Vec3{-shares.x, shares.y, 0} * height_at_pivot());
}

void EditorCamera::fly(const Vec3& offset) {
    set_pivot(pivot_ + rotation() * Vec3{offset.x, offset.y, orthographic_ ? 0 : offset.z});
    if (orthographic_) {
        set_distance(distance_ + offset.z);
    }
}

void EditorCamera::zoom(float steps) {
    set_distance(distance_ * std::pow(0.85F, steps));
}

void EditorCamera::frame(const Bounds& bounds, PixelSize size) {
    if (!bounds.empty()) {
        set_pivot(bounds.center());
        set_distance(1.2F * framing_distance(bounds, {.field_of_view = field_of_view}, size));
    }
}

float EditorCamera::height_at_pivot() const {
    return 2 * distance_ * std::tan(glm::radians(field_of_view) / 2);
}

void EditorCamera::set_pivot(const Vec3& pivot) {
    if (is_finite(pivot)) {
        pivot_ = glm::clamp(pivot, -edge_of_space, edge_of_space);
    }
}

void EditorCamera::set_distance(float distance) {
    distance_ = std::fmin(std::fmax(distance, nearest_pivot), farthest_pivot);
}

}  // namespace tenon
