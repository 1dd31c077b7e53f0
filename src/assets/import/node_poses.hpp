// The one way in which imported nodes are given as position, rotation and scale.
//
// A mirror can be written in several ways: as a scale of (-1, 1, 1), or of (-1, -1, -1) with half a turn.
// Scenes store overrides of a part's rotation or scale alone, so the choice must never change: the three
// scales of a node at rest always have the same sign.
#pragma once

#include <tenon/clip.hpp>

namespace tenon {

/// Shear is lost.
[[nodiscard]] NodePose decompose(const Mat4& matrix);

/// The half turn, or none, that makes the three numbers of `scale` have one sign.
class SignChange {
public:
    explicit SignChange(const Vec3& scale);

    // Together, these leave a node's matrix as it was. Applied twice, they change nothing.
    [[nodiscard]] Quat applied_to(const Quat& rotation) const { return rotation * turn_; }
    [[nodiscard]] Vec3 applied_to(const Vec3& scale) const { return scale * signs_; }

private:
    Vec3 signs_;
    Quat turn_;
};

}  // namespace tenon
