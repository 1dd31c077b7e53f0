// The arithmetic of editor tools. It is part of the engine's library, so that a package with tools also loads
// in a game.
#include "base/ray_plane.hpp"
#include "document/json/json.hpp"

#include <tenon/editor_tool.hpp>

#include <cmath>

namespace tenon {

float snapped(double value, float step) {
    const double decimal = Value::number(step).as_double().value_or(0);
    const double result = decimal > 0 ? std::round(value / decimal) * decimal : value;
    return static_cast<float>(result) + 0.0F;  // Adding 0 turns -0 into 0.
}

Vec3 snapped(const Vec3& vector, float step) {
    return {snapped(vector.x, step), snapped(vector.y, step), snapped(vector.z, step)};
}

Vec3 snapped_change(const Vec3& vector, const Vec3& before, float step) {
    return glm::mix(snapped(vector, step), before, glm::lessThan(glm::abs(vector - before), Vec3{step / 2}));
}

std::string metres_text(float length) {
    return to_json_line(Value::number(snapped(length, 0.001F))) + " m";
}

std::optional<Vec3> ToolPointer::on_plane(const Vec3& point, const Vec3& normal) const {
    return intersect_plane(ray, point, normal);
}

std::optional<float> ToolPointer::along(const Vec3& origin, const Vec3& direction) const {
    // The plane through the line that faces the ray best.
    const Vec3 facing = ray.direction - (direction * glm::dot(ray.direction, direction));
    constexpr float end_on = 0.03F;
    if (glm::length(facing) < end_on) {
        return std::nullopt;
    }
    return on_plane(origin, glm::normalize(facing)).transform([&](const Vec3& point) {
        return glm::dot(point - origin, direction);
    });
}

}  // namespace tenon
