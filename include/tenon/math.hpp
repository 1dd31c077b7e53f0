// The math types of the plugin API. Units are metres and degrees. Coordinates are right-handed, with Y up and
// -Z forward.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace tenon {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;
using Quat = glm::quat;
using Mat4 = glm::mat4;

/// A colour as a colour picker shows it: sRGB, with each channel from 0 to 1. Alpha is not premultiplied.
struct Color {
    float r = 1;
    float g = 1;
    float b = 1;
    float a = 1;

    bool operator==(const Color&) const = default;
};

/// A half-line that starts at `origin`.
struct Ray {
    Vec3 origin{0};
    Vec3 direction{0, 0, -1};  ///< A unit vector.

    /// Returns the point at that distance along the ray.
    [[nodiscard]] Vec3 at(float distance) const { return origin + direction * distance; }
};

/// Returns the rotation that points -Z along `forward`, with Y as close to `up` as possible. Returns the
/// identity if `forward` is zero.
[[nodiscard]] Quat look_rotation(const Vec3& forward, const Vec3& up = {0, 1, 0});

/// Returns the rotation Ry·Rx·Rz, for angles in degrees about X, Y and Z.
[[nodiscard]] Quat from_euler_angles(const Vec3& degrees);

/// Returns the Euler angles of a rotation, in degrees. It is the inverse of from_euler_angles(), with X in
/// [-90, 90], and Y and Z in [-180, 180].
[[nodiscard]] Vec3 to_euler_angles(const Quat& rotation);

}  // namespace tenon
