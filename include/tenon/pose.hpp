// Position, rotation and scale as files hold them, and their conversion to and from matrices.
#pragma once

#include <tenon/math.hpp>

#include <optional>

namespace tenon {

struct Pose {
    Vec3 position{0};
    Vec3 angles{0};  ///< Degrees; see from_euler_angles.
    Vec3 scale{1};

    bool operator==(const Pose&) const = default;
};

[[nodiscard]] Mat4 to_matrix(const Vec3& position, const Quat& rotation, const Vec3& scale);
[[nodiscard]] Mat4 to_matrix(const Pose& pose);

/// The pose that gives `matrix`, or the nearest where that is sheared. Of the many that do, it is the one
/// most like `like`: the same axes mirrored, the same angles if they fit, the same rotation if a scale is
/// zero.
[[nodiscard]] Pose to_pose(const Mat4& matrix, const Pose& like);

/// Empty if `matrix` flattens space.
[[nodiscard]] std::optional<Mat4> invert(const Mat4& matrix);

/// The pose under `new_parent` that leaves in place what has `pose` under `old_parent`. Both are world
/// matrices. Under a parent scaled to zero no pose does, and the pose stays.
[[nodiscard]] Pose rebase(const Pose& pose, const Mat4& old_parent, const Mat4& new_parent);

[[nodiscard]] bool is_finite(const Vec3& vector);

}  // namespace tenon
