// Between Tenon's vector types and Jolt's. Both use metres in a right-handed space with Y up.
#pragma once

#include <Jolt/Jolt.h>

#include <tenon/math.hpp>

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

}  // namespace tenon::jolt
