#include <tenon/pose.hpp>

#include <glm/matrix.hpp>

#include <cmath>

namespace tenon {
namespace {

/// Removes tiny rounding errors, so that files contain 90 instead of 89.99999.
Vec3 tidied(Vec3 vector, float tolerance) {
    for (int axis = 0; axis < 3; ++axis) {
        const float round = std::round(vector[axis] * 1000) / 1000;
        if (std::abs(round - vector[axis]) <= tolerance) {
            vector[axis] = round + 0.0F;  // Adding 0 turns -0 into 0.
        }
    }
    return vector;
}

}  // namespace

Quat from_euler_angles(const Vec3& degrees) {
    const Vec3 half = glm::radians(degrees) * 0.5F;
    const Vec3 c = glm::cos(half);
    const Vec3 s = glm::sin(half);
    return Quat{c.y, 0, s.y, 0} * Quat{c.x, s.x, 0, 0} * Quat{c.z, 0, 0, s.z};
}

Vec3 to_euler_angles(const Quat& rotation) {
    const glm::dmat3 m = glm::mat3_cast(glm::normalize(glm::dquat{rotation}));
    const double level = std::hypot(m[0][1], m[1][1]);
    glm::dvec3 radians{std::atan2(-m[2][1], level), std::atan2(m[2][0], m[2][2]),
                       std::atan2(m[0][1], m[1][1])};
    if (level < 1e-6) {  // Gimbal lock: Y and Z rotate about the same axis, so put the whole angle in Y.
        radians.y = std::atan2(-m[0][2], m[0][0]);
        radians.z = 0;
    }
    return tidied(glm::degrees(radians), 3e-5F);
}

Mat4 to_matrix(const Vec3& position, const Quat& rotation, const Vec3& scale) {
    Mat4 matrix = glm::mat4_cast(rotation);
    for (int axis = 0; axis < 3; ++axis) {
        matrix[axis] *= scale[axis];
    }
    matrix[3] = Vec4{position, 1};
    return matrix;
}

Mat4 to_matrix(const Pose& pose) {
    return to_matrix(pose.position, from_euler_angles(pose.angles), pose.scale);
}

Pose to_pose(const Mat4& matrix, const Pose& like) {
    Pose pose{.position = tidied(matrix[3], 2e-6F), .angles = like.angles};
    glm::mat3 axes{matrix};
    for (int axis = 0; axis < 3; ++axis) {
        pose.scale[axis] = glm::length(axes[axis]) * (like.scale[axis] < 0 ? -1.0F : 1.0F);
        axes[axis] /= pose.scale[axis];
    }
    if (const float handedness = glm::determinant(axes); std::abs(handedness) > 1e-6F) {
        if (handedness < 0) {
            pose.scale.x = -pose.scale.x;
            axes[0] = -axes[0];
        }
        axes[2] = glm::normalize(axes[2]);
        axes[0] = glm::normalize(glm::cross(axes[1], axes[2]));
        axes[1] = glm::cross(axes[2], axes[0]);
        const Quat rotation = glm::quat_cast(axes);
        const Quat turn = rotation * glm::conjugate(from_euler_angles(like.angles));
        if (glm::length(Vec3{turn.x, turn.y, turn.z}) > 1e-6F) {
            pose.angles = to_euler_angles(rotation);
        }
    }
    pose.scale = tidied(pose.scale, 1e-6F);
    return pose;
}

std::optional<Mat4> invert(const Mat4& matrix) {
    const Mat4 inverse{glm::inverse(glm::dmat4{matrix})};
    const bool finite =
        is_finite(inverse[0]) && is_finite(inverse[1]) && is_finite(inverse[2]) && is_finite(inverse[3]);
    return finite ? std::optional{inverse} : std::nullopt;
}

Pose rebase(const Pose& pose, const Mat4& old_parent, const Mat4& new_parent) {
    const std::optional<Mat4> inverse = invert(new_parent);
    if (!inverse || old_parent == new_parent) {
        return pose;
    }
    const Pose rebased = to_pose(*inverse * old_parent * to_matrix(pose), pose);
    return is_finite(rebased.position) && is_finite(rebased.angles) && is_finite(rebased.scale) ? rebased
                                                                                                : pose;
}

bool is_finite(const Vec3& vector) {
    return std::isfinite(vector.x) && std::isfinite(vector.y) && std::isfinite(vector.z);
}

}  // namespace tenon
