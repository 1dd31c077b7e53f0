// Position, rotation and scale as they are stored in files, and their conversion to and from matrices.
#pragma once

#include <tenon/math.hpp>

#include <optional>

namespace tenon {

/// A position, a rotation as Euler angles, and a scale.
struct Pose {
    Vec3 position{0};
    Vec3 angles{0};  ///< Degrees. See from_euler_angles().
    Vec3 scale{1};

    bool operator==(const Pose&) const = default;
};

/// Returns the matrix that scales, then rotates, and then translates.
[[nodiscard]] Mat4 to_matrix(const Vec3& position, const Quat& rotation, const Vec3& scale);
[[nodiscard]] Mat4 to_matrix(const Pose& pose);

/// Decomposes a matrix into a pose. If the matrix has shear, it returns the nearest pose.
///
/// Many poses give the same matrix, so it picks the one that is most similar to `like`. It mirrors the same
/// axes, keeps the same angles if they fit, and keeps the same rotation if a scale is zero.
[[nodiscard]] Pose to_pose(const Mat4& matrix, const Pose& like);

/// Returns the inverse of a matrix, or nothing if the matrix is singular.
[[nodiscard]] std::optional<Mat4> invert(const Mat4& matrix);

/// Converts a pose that is relative to `old_parent` to one that is relative to `new_parent`, so that the
/// object stays in place. Both parents are world matrices. If the new parent is scaled to zero, no such pose
/// exists, and `pose` is returned unchanged.
[[nodiscard]] Pose rebase(const Pose& pose, const Mat4& old_parent, const Mat4& new_parent);

/// Returns true if no component is infinite or NaN.
[[nodiscard]] bool is_finite(const Vec3& vector);

}  // namespace tenon
