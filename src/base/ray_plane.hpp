// The intersection of a ray and a plane, for the Scene view's gizmos and for editor tools.
#pragma once

#include <tenon/math.hpp>

#include <cmath>
#include <optional>

namespace tenon {

/// Returns nothing if the plane is behind the ray or almost parallel to it.
[[nodiscard]] inline std::optional<Vec3> intersect_plane(const Ray& ray, const Vec3& point,
                                                         const Vec3& normal) {
    constexpr float grazing = 0.005F;
    const float slope = glm::dot(ray.direction, normal);
    const float distance = glm::dot(point - ray.origin, normal) / slope;
    return std::abs(slope) > grazing && distance >= 0 ? std::optional{ray.at(distance)} : std::nullopt;
}

}  // namespace tenon
