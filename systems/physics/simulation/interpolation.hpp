// Shows bodies between their last two steps, so that motion is smooth at any frame rate.
//
// The poses to draw are written to the transforms themselves, so that cameras, lights, children and late
// updates all agree with the picture. They are taken back before physics reads a transform again.
#pragma once

#include "physics/bodies/placement.hpp"

namespace tenon {

struct DrawnPose {
    Entity entity;
    Transform* transform = nullptr;
    BodyPose exact;  ///< Both in the world.
    BodyPose drawn;
    bool turns = true;  ///< False to leave its rotation alone.
    /// Code may have turned it by Euler angles, which must then come back as given.
    bool has_angles = false;
};

class Interpolation {
public:
    void show(std::vector<DrawnPose> poses);

    /// Puts back each position and rotation that code has not replaced meanwhile.
    void withdraw();

private:
    struct Shown {
        const Transform* parent = nullptr;
        DrawnPose world;
        BodyPose exact;  ///< These two are relative to the parent.
        BodyPose drawn;
        std::optional<Vec3> angles;
    };

    std::vector<Shown> shown_;
};

}  // namespace tenon
