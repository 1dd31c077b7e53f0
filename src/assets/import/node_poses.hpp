// Defines the canonical position, rotation and scale of an imported node.
//
// A mirroring can be written in several ways: as a scale of (-1, 1, 1), or as a scale of (-1, -1, -1) with a
// 180-degree rotation. Scenes can override a part's rotation or scale separately, so the choice must never
// change: in the rest pose, the three components of a node's scale always have the same sign.
#pragma once

#include <tenon/clip.hpp>

namespace tenon {

/// Splits a matrix into position, rotation and scale. Shear is lost.
[[nodiscard]] NodePose decompose(const Mat4& matrix);

/// The 180-degree rotation, if one is needed, that gives all three components of `scale` the same sign.
class SignChange {
public:
    explicit SignChange(const Vec3& scale);

    // Applying both leaves a node's matrix unchanged. Applying them a second time undoes them.
    [[nodiscard]] Quat applied_to(const Quat& rotation) const { return rotation * turn_; }
    [[nodiscard]] Vec3 applied_to(const Vec3& scale) const { return scale * signs_; }

private:
    Vec3 signs_;
    Quat turn_;
};

}  // namespace tenon
