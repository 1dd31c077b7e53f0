#include "authoring/scene_view/gizmo_drag.hpp"

#include "authoring/scene_view/tidy_numbers.hpp"
#include "base/ray_plane.hpp"
#include "document/json/value.hpp"

#include <tenon/pose.hpp>
#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

using enum Handle::Kind;

// The steps used without snapping. They are finer than a pixel.
constexpr float finest_angle = 0.1F;
constexpr float finest_factor = 0.01F;

std::string spelled(float number) {
    std::string text;
    Value::number(snapped(number, 0.001F)).print_number(text);
    return text;
}

}  // namespace

GizmoDrag::GizmoDrag(const Gizmo& gizmo, const View& view, Handle handle, const Vec2& pixel)
    : gizmo_(gizmo), view_(view), handle_(handle), pressed_(pixel),
      pixel_(metres_per_pixel(view, gizmo.origin)), grabbed_(gizmo.origin) {
    if (gizmo.tool == Tool::move) {
        grabbed_ = point_under(pixel).value_or(gizmo.origin);
    } else if (gizmo.tool == Tool::rotate && handle.kind != free) {
        const auto ring = ring_of(gizmo, view, handle);
        grabbed_ = std::ranges::min(ring, {}, [&](const auto& line) {
                       return glm::distance(view.to_screen(line.first).value_or(Vec2{0}), pixel);
                   }).first;
        motion_.turn_axis = handle.kind == screen ? camera_axes(view)[2] : gizmo.axes[handle.axis];
    }
}

void GizmoDrag::follow(const Vec2& pixel, const SnapSteps& steps) {
    const GizmoMotion before = motion_;
    if (gizmo_.tool == Tool::move) {
        follow_move(pixel, steps.move);
    } else if (gizmo_.tool == Tool::rotate) {
        follow_turn(pixel - pressed_, steps.angle > 0 ? steps.angle : finest_angle);
    } else {
        follow_scale(pixel - pressed_, steps.scale > 0 ? steps.scale : finest_factor);
    }
    if (!is_finite(motion_.offset + motion_.turn_axis * motion_.degrees + motion_.factors)) {
        motion_ = before;
    }
}

void GizmoDrag::move_to(const Vec3& target) {
    motion_.offset = Vec3{0};
    for (int index = 0; index < 3; ++index) {
        if (affects(index)) {
            motion_.offset += gizmo_.axes[index] * glm::dot(target - gizmo_.origin, gizmo_.axes[index]);
        }
    }
}

Vec3 GizmoDrag::moved(const Vec3& point) const {
    const Vec3 stretched = gizmo_.axes * (motion_.factors * ((point - gizmo_.origin) * gizmo_.axes));
    return gizmo_.origin + motion_.turn() * stretched + motion_.offset;
}

std::vector<Vec3> GizmoDrag::sector() const {
    if (gizmo_.tool != Tool::rotate || handle_.kind == free) {
        return {};
    }
    constexpr int pieces = 90;
    const float swept = glm::radians(std::fmod(motion_.degrees, 360.0F));
    std::vector<Vec3> outline{gizmo_.origin};
    for (int piece = 0; piece <= pieces; ++piece) {
        const Quat turn = glm::angleAxis(swept * static_cast<float>(piece) / pieces, motion_.turn_axis);
        outline.push_back(gizmo_.origin + turn * (grabbed_ - gizmo_.origin));
    }
    return outline;
}

std::string GizmoDrag::caption() const {
    if (gizmo_.tool == Tool::rotate) {
        return spelled(motion_.degrees) + "°";
    }
    if (gizmo_.tool == Tool::scale) {
        return "× " + spelled(motion_.factors[handle_.axis]);
    }
    std::string text;
    for (int index = 0; index < 3; ++index) {
        if (affects(index)) {
            text += concat(text.empty() ? "" : "   ", static_cast<char>('X' + index), ' ',
                           spelled(glm::dot(motion_.offset, gizmo_.axes[index])));
        }
    }
    return text + " m";
}

bool GizmoDrag::affects(int index) const {
    return handle_.kind == free || (handle_.kind == axis) == (index == handle_.axis);
}

std::optional<Vec3> GizmoDrag::point_under(const Vec2& pixel) const {
    const Vec3 way = gizmo_.axes[handle_.axis];
    if (handle_.kind != axis) {
        return intersect_plane(view_.ray_through(pixel), gizmo_.origin,
                               handle_.kind == plane ? way : camera_axes(view_)[2]);
    }
    // Project the pointer onto the axis's line on screen first, so that moving away from that line has no
    // effect.
    const Vec2 start = view_.to_screen(gizmo_.origin).value_or(pixel);
    const Vec2 along = glm::normalize(on_screen(gizmo_.origin, way));
    const Ray ray = view_.ray_through(start + along * glm::dot(pixel - start, along));
    const Vec3 to_camera = towards_camera(view_, gizmo_.origin);
    return intersect_plane(ray, gizmo_.origin, glm::normalize(to_camera - way * glm::dot(to_camera, way)));
}

/// Projects a unit vector at `point` onto the screen. The result has length 1 if the vector is perpendicular
/// to the line of sight.
Vec2 GizmoDrag::on_screen(const Vec3& point, const Vec3& direction) const {
    constexpr float pixels = 16;
    const auto at = [&](const Vec3& place) { return view_.to_screen(place).value_or(pressed_); };
    return (at(point + direction * pixel_ * pixels) - at(point)) / pixels;
}

void GizmoDrag::follow_move(const Vec2& pixel, float step) {
    const std::optional<Vec3> point = point_under(pixel);
    if (!point) {
        return;
    }
    motion_.offset = Vec3{0};
    for (int index = 0; index < 3; ++index) {
        const Vec3 way = gizmo_.axes[index];
        const float distance = glm::dot(*point - grabbed_, way);
        if (!affects(index) || (handle_.kind == free && std::abs(distance) < pixel_ / 10)) {
            continue;
        }
        const bool on_grid =
            step > 0 && std::max({std::abs(way.x), std::abs(way.y), std::abs(way.z)}) > 0.999999F;
        const float start = on_grid ? glm::dot(gizmo_.origin, way) : 0;
        motion_.offset += way * (snapped(start + distance, step > 0 ? step : decimal_step(pixel_)) - start);
    }
}

/// A ring rotates with the drag along its tangent, so one straight drag can make any number of turns.
void GizmoDrag::follow_turn(const Vec2& way, float step) {
    float radians = 0;
    if (handle_.kind != free) {
        const Vec3 spoke = grabbed_ - gizmo_.origin;
        const Vec2 tangent = on_screen(grabbed_, glm::normalize(glm::cross(motion_.turn_axis, spoke)));
        // At the very end of a ring that is seen edge-on, the tangent points at the camera.
        const Vec2 pull = glm::length(tangent) > 0.2F
                              ? tangent
                              : on_screen(gizmo_.origin, glm::cross(motion_.turn_axis,
                                                                    towards_camera(view_, gizmo_.origin)));
        radians = glm::dot(way, glm::normalize(pull)) * pixel_ / glm::length(spoke);
    } else if (way != Vec2{0}) {
        motion_.turn_axis = camera_axes(view_) * glm::normalize(Vec3{way.y, way.x, 0});
        radians = glm::length(way) / gizmo_size;
    }
    motion_.degrees = snapped(glm::degrees(radians), step);
}

void GizmoDrag::follow_scale(const Vec2& way, float step) {
    float arms = (way.x - way.y) / gizmo_size;
    if (handle_.kind == axis) {
        const Vec2 along = on_screen(gizmo_.origin, gizmo_.axes[handle_.axis]);
        arms = glm::dot(way, along) / glm::dot(along, along) / gizmo_size;
    }
    for (int index = 0; index < 3; ++index) {
        motion_.factors[index] = affects(index) ? 1 + snapped(arms, step) : 1;
    }
}

}  // namespace tenon
