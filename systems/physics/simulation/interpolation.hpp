// Interpolates bodies between their last two steps, so that motion is smooth at any frame rate.
//
// The interpolated poses are written to the transforms themselves, so that cameras, lights, children and late
// updates all match what is rendered. The exact poses are restored before physics reads a transform again.
#pragma once

#include "physics/bodies/placement.hpp"

namespace tenon {

struct DrawnPose {
    Entity entity;
    Transform* transform = nullptr;
    BodyPose exact;  ///< `exact` and `drawn` are in world space.
    BodyPose drawn;
    bool turns = true;  ///< If false, the rotation is not changed.
    /// Code may have set the rotation as Euler angles, which must then be restored exactly.
    bool has_angles = false;
};

class Interpolation {
public:
    void show(std::vector<DrawnPose> poses);

    /// Restores each exact position and rotation, unless code has replaced it in the meantime.
    void restore_exact_poses();

private:
    struct Shown {
        const Transform* parent = nullptr;
        DrawnPose world;
        BodyPose exact;  ///< `exact` and `drawn` are relative to the parent.
        BodyPose drawn;
        std::optional<Vec3> angles;
    };

    std::vector<Shown> shown_;
};

}  // namespace tenon
