// Converts between Tenon's vector types and Jolt's. Both use metres in a right-handed space with Y up.
#pragma once

#include <Jolt/Jolt.h>

#include <tenon/physics_bodies.hpp>

namespace tenon::jolt {

inline JPH::Vec3 to_jolt(const Vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

inline JPH::Quat to_jolt(const Quat& rotation) {
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}

inline Vec3 from_jolt(JPH::Vec3Arg vector) {
    return {vector.GetX(), vector.GetY(), vector.GetZ()};
}

inline Quat from_jolt(JPH::QuatArg rotation) {
    return {rotation.GetW(), rotation.GetX(), rotation.GetY(), rotation.GetZ()};
}

/// Returns the transform from a shape's centre-of-mass space to world space, for the shape at `pose`.
inline JPH::Mat44 centre_transform(const JPH::Vec3& centre, const BodyPose& pose) {
    return JPH::Mat44::sRotationTranslation(to_jolt(pose.rotation), to_jolt(pose.position))
        .PreTranslated(centre);
}

}  // namespace tenon::jolt
