#include "assets/import/node_poses.hpp"

namespace tenon {

NodePose decompose(const Mat4& matrix) {
    glm::dmat3 axes{matrix};
    NodePose pose{.position = matrix[3]};
    const double sign = glm::determinant(axes) < 0 ? -1 : 1;
    for (int axis = 0; axis < 3; ++axis) {
        const double scale = glm::length(axes[axis]) * sign;
        pose.scale[axis] = static_cast<float>(scale);
        axes[axis] = scale != 0 ? axes[axis] / scale : axes[axis];
    }
    // Derive the direction of an axis with zero scale from the other two.
    for (int axis = 0; axis < 3; ++axis) {
        axes[axis] =
            pose.scale[axis] != 0 ? axes[axis] : glm::cross(axes[(axis + 1) % 3], axes[(axis + 2) % 3]);
    }
    pose.rotation = glm::determinant(axes) > 0 ? Quat{glm::normalize(glm::quat_cast(axes))} : pose.rotation;
    return pose;
}

SignChange::SignChange(const Vec3& scale)
    : signs_(glm::mix(Vec3{1}, Vec3{-1}, glm::lessThan(scale, Vec3{0}))) {
    signs_ *= signs_.x * signs_.y * signs_.z;
    turn_ = signs_ == Vec3{1} ? Quat{1, 0, 0, 0} : Quat{0, glm::max(signs_, 0.0F)};
}

}  // namespace tenon
